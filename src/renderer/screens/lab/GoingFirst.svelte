<script lang="ts">
  import { GAMES, type Variant } from '@shared/games'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import LabChart from '../../games/LabChart.svelte'
  import { viewOf } from '../../games/views'
  import { bridge } from '../../state/bridge'
  import { percent } from '../../state/format'
  import { query } from '../../state/query.svelte'
  import Bars from '../../ui/charts/Bars.svelte'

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
      name: seat < win.length ? t('lab.seat', { seat: seat + 1 }) : t('common.draw'),
      value,
      label: percent(value, 1),
    })),
  )}
  <p>
    <strong>
      {Math.abs(first - last) < 1e-9
        ? t('lab.orderIsFair', { percent: percent(first, 1) })
        : t('lab.orderMatters', { first: percent(first, 1), last: percent(last, 1) })}
    </strong>
    {viewOf(variant.kind).lab.explainOrder(variant.rules)}
  </p>
  <LabChart
    kind={variant.kind}
    rules={viewOf(variant.kind).describeRules(variant.rules)}
    about={[[t('lab.players'), seats]]}
    title={t('lab.chanceBySeat')}
    table={() => ({
      columns: [t('lab.gameResult'), t('lab.chance')],
      rows: bars.map(({ name, value }) => [name, Number(value.toFixed(8))]),
    })}
  >
    {#snippet children(plot)}<Bars {...plot} {bars} />{/snippet}
  </LabChart>
{/if}
