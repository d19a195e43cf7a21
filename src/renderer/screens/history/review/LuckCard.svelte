<script lang="ts">
  import { t } from '@shared/messages'
  import { namesOf } from '../../../games/result'
  import type { Scene } from '../../../games/view'
  import { viewOf } from '../../../games/views'
  import { bridge } from '../../../state/bridge'
  import { query } from '../../../state/query.svelte'
  import Chart from '../../../ui/charts/Chart.svelte'
  import Token from '../../../ui/Token.svelte'
  import { luckBars, luckTable, scoreChart } from './luck'
  import LuckPlot from './LuckPlot.svelte'

  const { ending }: { ending: Scene } = $props()
  const { players } = $derived(ending)
  const gameId = $derived(ending.game.id)
  const view = $derived(viewOf(ending.game.kind))
  const luck = query(() => bridge.luck({ gameId }))

  /** With many players there is room for one sentence. The chart shows the rest. */
  const isShown = (seat: number) => players.length <= 3 || seat === ending.frame.winners?.[0]
</script>

{#if luck.value}
  {const chart = $derived(
    view.luckChart?.(ending, luck.value) ?? scoreChart(ending.frame.scores, luck.value),
  )}
  {const bars = $derived(luckBars(chart))}
  <section class="card">
    <Chart
      title={t('review.howLucky')}
      height="8.5rem"
      table={() => luckTable(chart, bars, namesOf(ending))}
    >
      {#snippet children(plot)}<LuckPlot {...plot} {chart} {bars} {players} />{/snippet}
    </Chart>
    {#each view.describeLuck(ending, luck.value) as sentence, seat (seat)}
      {const player = $derived(players[seat])}
      <p class={isShown(seat) ? 'soft' : 'unseen'}>
        {#if player}<Token of={player} size="1.3rem" />{/if}<span>{sentence}</span>
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2xs);
  }

  p {
    display: flex;
    gap: var(--space-s);
    overflow-wrap: anywhere;
  }
</style>
