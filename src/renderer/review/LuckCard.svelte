<script lang="ts">
  import { item } from '@shared/lists'
  import { graphemes } from '@shared/player'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { colourOf } from '../ui/animals/look'
  import { percent } from '../state/format'
  import type { Scene } from '../games/view'
  import { viewOf } from '../games/views'
  import { binName, bins, reach } from '../ui/charts/bins'
  import Chart from '../ui/charts/Chart.svelte'
  import Histogram from '../ui/charts/Histogram.svelte'

  const { ending }: { ending: Scene } = $props()
  const gameId = $derived(ending.game.id)
  const shortName = (name: string, length: number) => graphemes(name).slice(0, length).join('')
  const luck = query(() => bridge.luck({ gameId }))
</script>

{#if luck.value}
  {const { distribution } = $derived(luck.value)}
  {const { scores } = $derived(ending.frame)}
  {const shown = $derived(
    Math.min(
      distribution.length,
      Math.max(reach(distribution), ...scores.map((score) => score + 5)),
    ),
  )}
  {const bars = $derived(bins(distribution, shown))}
  {const markers = $derived(
    ending.players.map((player, seat) => ({
      value: Math.min(item(scores, seat), shown - 1),
      label: t('review.nameAndScore', {
        name: shortName(player.name, scores.length > 3 ? 3 : 9),
        score: item(scores, seat),
      }),
      colour: colourOf(player),
    })),
  )}
  <section class="card">
    <Chart
      title={t('review.howLucky')}
      height="6.5rem"
      table={() => ({
        columns: [t('review.result'), t('review.chance')],
        rows: bars.map((bin) => [binName(bin), percent(bin.share, 2)]),
      })}
    >
      {#snippet children(plot)}<Histogram {...plot} {bars} {markers} />{/snippet}
    </Chart>
    {#each viewOf(ending.game.kind).luckWords(ending, luck.value) as sentence, index (index)}
      <p class="soft">{sentence}</p>
    {/each}
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
  }
</style>
