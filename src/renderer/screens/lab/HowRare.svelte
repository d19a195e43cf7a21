<script lang="ts">
  import { GAMES, variantKey, type Measure, type Variant } from '@shared/games'
  import { t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import LabChart from '../../games/LabChart.svelte'
  import { viewOf } from '../../games/views'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import { bins, reach } from '../../ui/charts/bins'
  import Histogram from '../../ui/charts/Histogram.svelte'
  import SpinField from '../../ui/SpinField.svelte'
  import GuessFirst from './GuessFirst.svelte'
  import MeasureChoice from './MeasureChoice.svelte'

  const { variant }: { variant: Variant } = $props()

  let typed = $state<number | null>()

  const kind = $derived(variant.kind)
  let measure = $derived<Measure>(GAMES[kind].measures[0])
  const answer = query(() => bridge.exactOutcome({ ...variant, seats: SEATS.min, measure }))
  const result = $derived(typed === undefined ? (answer.value?.median ?? 0) : (typed ?? 0))

  const { name, rarity } = $derived(viewOf(kind).lab.measures[measure])
</script>

<div class="row fields">
  <MeasureChoice {kind} bind:measure />
  <SpinField
    label={t('lab.myResult')}
    bind:value={() => (typed === undefined ? result : typed), (value) => (typed = value)}
  />
</div>
{#if answer.value}
  {const { shares } = $derived(answer.value)}
  {const values = $derived(Math.min(shares.length, Math.max(reach(shares), result + 3)))}
  {#key `${variantKey(variant)} ${measure} ${result}`}<GuessFirst
      question={t('lab.howRareIs', { result })}
      guesses={[t('lab.common'), t('lab.unusual'), t('lab.veryRare')]}
    >
      <p><strong>{rarity(shares, result)}</strong></p>
      <LabChart
        kind={variant.kind}
        rules={viewOf(variant.kind).describeRules(variant.rules)}
        title={t('lab.howOften')}
        table={() => ({
          columns: [name(), t('lab.chance')],
          rows: shares.slice(0, values).map((share, value) => [value, Number(share.toFixed(8))]),
        })}
      >
        {#snippet children(plot)}
          <Histogram
            {...plot}
            bars={bins(shares, values)}
            xLabel={name()}
            marker={{ value: Math.min(result, values - 1), label: t('lab.myMarker', { result }) }}
          />
        {/snippet}
      </LabChart>
    </GuessFirst>{/key}
{/if}
