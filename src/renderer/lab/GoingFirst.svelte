<script lang="ts">
  import { GAMES, type Variant } from '@shared/games'
  import { item } from '@shared/lists'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { percent } from '../state/format'
  import Bars from '../ui/charts/Bars.svelte'
  import LabChart from '../games/LabChart.svelte'

  const { variant, seats }: { variant: Variant; seats: number } = $props()
  const answer = query(() =>
    bridge.exactOutcome({ ...variant, seats, measure: GAMES[variant.kind].measures[0] }),
  )
</script>

{#if answer.value}
  {const { win, draw } = $derived(answer.value.chances)}
  {const [first, last] = $derived([item(win, 0), item(win, -1)])}
  {const bars = $derived(
    [...win, draw].map((value, seat) => ({
      name: seat < win.length ? `Seat ${seat + 1}` : 'Draw',
      value,
      label: percent(value, 1),
    })),
  )}
  <LabChart
    {variant}
    title="Chance to win, by seat"
    table={() => ({
      columns: ['Result', 'Chance'],
      rows: bars.map(({ name, value }) => [name, Number(value.toFixed(8))]),
    })}
  >
    {#snippet children(plot)}<Bars {...plot} {bars} />{/snippet}
  </LabChart>
  <p>
    {#if Math.abs(first - last) < 1e-9}
      <strong>No. Every seat wins {percent(first, 1)} of games.</strong>
      Everyone gets as many turns, and the order never decides. Now try the classic Chance Race.
    {:else}
      <strong>
        Yes. The first seat wins {percent(first, 1)} of games, and the last {percent(last, 1)}.
      </strong>
      When two get home in the same round, the earlier seat wins. The Fair finish rule evens that out.
    {/if}
  </p>
{/if}
