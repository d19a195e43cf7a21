<script lang="ts">
  import type { MudRules } from '@shared/games/mud'
  import { item, sum } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { ExactFigures } from '@shared/model/lab'
  import { bridge } from '../../state/bridge'
  import { number, percent, shareOf } from '../../state/format'
  import { query } from '../../state/query.svelte'
  import { blocksOf, quantile, type Prediction } from '../paper'
  import Worksheet from '../Worksheet.svelte'
  import { describeRules } from './narration'

  const { rules }: { rules: MudRules } = $props()

  const TRIES = 10
  const turn = query(() => bridge.exactOutcome({ kind: 'mud', rules }))

  function predictions({ shares, mean, median, chances }: ExactFigures): Prediction[] {
    const nothing = item(shares, 0)
    // A round number that about one turn in five reaches.
    const big = 10 * Math.max(1, Math.round(quantile(shares, 0.8) / 10))
    const asBig = sum(shares.slice(big))
    return [
      {
        ask: t('mud.paper.ask.nothing'),
        answer: t('print.outOfHundred', shareOf(nothing)),
        why: t('mud.paper.why.nothing', { chance: percent(nothing, 1), scoring: rules.scoring }),
      },
      {
        ask: t('mud.paper.ask.big', { big }),
        answer: t('print.outOfHundred', shareOf(asBig)),
        why: t('mud.paper.why.big', { chance: percent(asBig, 1) }),
      },
      {
        ask: t('mud.paper.ask.share'),
        answer: t('mud.paper.answer.share', { points: Math.round(mean) }),
        why: t('mud.paper.why.share', { mean: number(mean, 2), median }),
      },
      {
        ask: t('mud.paper.ask.first'),
        choices: [t('print.yes'), t('print.no')],
        answer: t('print.no'),
        why: t('mud.paper.why.first', { chance: percent(item(chances.win, 0), 1) }),
      },
    ]
  }
</script>

{#if turn.value}
  <Worksheet
    game={t('mud.title')}
    subtitle={describeRules(rules)}
    predictions={predictions(turn.value)}
    task={t('mud.paper.task', { tries: TRIES })}
    tries={TRIES}
    measure={t('mud.lab.turnScore')}
    graphs={[{ blocks: blocksOf(turn.value.shares) }]}
  />
{/if}
