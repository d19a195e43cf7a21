<script lang="ts">
  import { lasting, MUD_LIMITS, type MudRules } from '@shared/games/mud'
  import { item, range } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import { bridge, orToast } from '../../state/bridge'
  import { number } from '../../state/format'
  import Bars from '../../ui/charts/Bars.svelte'
  import LabChart from '../LabChart.svelte'
  import { describeRules } from './narration'

  const { rules }: { rules: MudRules } = $props()

  const meanWith = async (dice: number) => {
    const variant = { kind: 'mud', rules: lasting({ ...rules, dice }, { turns: 1 }) } as const
    const value =
      (await orToast(bridge.exactOutcome({ ...variant, seats: SEATS.min, measure: 'turnScore' })))
        ?.mean ?? 0
    return { dice, name: say(dice), value, label: number(value, 1) }
  }
  const means = $derived(Promise.all(range(MUD_LIMITS.dice.max, 1).map(meanWith)))
</script>

{#await means then bars}
  {const gain = $derived((dice: number) =>
    number(item(bars, dice - 1).value - item(bars, dice - 2).value, 2),
  )}
  <p>
    <strong>
      {t('mud.lab.moreDiceAnswer', {
        scoring: rules.scoring,
        one: item(bars, 0).label,
        ten: item(bars, 9).label,
      })}
    </strong>
    {t('mud.lab.gains', { second: gain(2), tenth: gain(10) })}
    {rules.scoring === 'gentle' ? t('mud.lab.gentleGains') : t('mud.lab.classicGains')}
  </p>
  <LabChart
    kind="mud"
    rules={describeRules(rules)}
    title={t('mud.lab.meanByDice')}
    table={() => ({
      columns: [t('mud.lab.dice'), t('mud.lab.meanTurnScore')],
      rows: bars.map(({ dice, value }) => [dice, Number(value.toFixed(6))]),
    })}
  >
    {#snippet children(plot)}<Bars {...plot} {bars} />{/snippet}
  </LabChart>
{/await}
