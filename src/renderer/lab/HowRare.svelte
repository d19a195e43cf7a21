<script lang="ts">
  import { GAMES, type Measure, type Variant } from '@shared/games'
  import { sum } from '@shared/lists'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { capital, count, oneIn, percent } from '../state/format'
  import { bins, reach } from '../ui/charts/bins'
  import Histogram from '../ui/charts/Histogram.svelte'

  import LabChart from '../games/LabChart.svelte'
  import MeasureChoice from './MeasureChoice.svelte'
  import { MEASURE_NAMES } from './measures'

  const { variant }: { variant: Variant } = $props()

  let typed = $state<number | null>()

  const kind = $derived(variant.kind)
  let measure = $derived<Measure>(GAMES[kind].measures[0])
  const answer = query(() => bridge.exactOutcome({ ...variant, seats: 2, measure }))
  const result = $derived(
    typed === undefined ? (answer.value?.median ?? 0) : Math.max(0, Math.round(typed ?? 0)),
  )

  function rarity(shares: number[]): string {
    if (measure !== 'turnsToFinish') {
      const chance = result === 0 ? 1 : Math.max(sum(shares.slice(result)), Number.MIN_VALUE)
      return `${result} or more: ${oneIn(chance, measure === 'turnScore' ? 'turn' : 'game')} (${percent(chance, 2)}).`
    }
    const chance = Math.min(sum(shares.slice(0, result + 1)), 1 - Number.EPSILON)
    const within = `within ${count(result, 'turn')}`
    return chance === 0
      ? `Nobody can be home ${within}.`
      : `${capital(within)}: ${oneIn(chance, 'racer')} (${percent(chance, 2)}).`
  }
</script>

<div class="row fields">
  <MeasureChoice {kind} bind:measure />
  <label class="field">
    <span>My result</span>
    <input
      type="number"
      min="0"
      bind:value={() => (typed === undefined ? result : typed), (value) => (typed = value)}
    />
  </label>
</div>
{#if answer.value}
  {const { shares } = $derived(answer.value)}
  {const values = $derived(Math.min(shares.length, Math.max(reach(shares), result + 3)))}
  <LabChart
    {variant}
    title="How often each result happens"
    table={() => ({
      columns: [MEASURE_NAMES[measure], 'Chance'],
      rows: shares.slice(0, values).map((share, value) => [value, Number(share.toFixed(8))]),
    })}
  >
    {#snippet children(plot)}
      <Histogram
        {...plot}
        bars={bins(shares, values)}
        xLabel={MEASURE_NAMES[measure]}
        markers={[
          { value: Math.min(result, values - 1), label: `My ${result}`, colour: 'var(--pig)' },
        ]}
      />
    {/snippet}
  </LabChart>
  <p role="status"><strong>{rarity(shares)}</strong></p>
{/if}

<style>
  input {
    width: 7rem;
  }
</style>
