<script lang="ts">
  import type { RaceRules } from '@shared/games/race'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { ExactFigures } from '@shared/model/lab'
  import { bridge } from '../../state/bridge'
  import { number, percent, rateOf, shareOf } from '../../state/format'
  import { query } from '../../state/query.svelte'
  import { blocksOf, type Prediction } from '../paper'
  import Worksheet from '../Worksheet.svelte'
  import { describeRules } from './narration'

  const { rules }: { rules: RaceRules } = $props()

  const TRIES = 5
  const run = query(() => bridge.exactOutcome({ kind: 'race', rules }))

  function predictions({ shares, mean, median, chances }: ExactFigures): Prediction[] {
    const fewest = shares.findIndex((share) => share > 0)
    const starter = item(chances.win, 0)
    return [
      {
        ask: t('race.paper.ask.fewest', rules),
        answer: t('race.turns', { turns: fewest }),
        why: t('race.paper.why.fewest', rateOf(item(shares, fewest))),
      },
      {
        ask: t('race.paper.ask.usual'),
        answer: t('race.paper.answer.usual', { turns: Math.round(mean) }),
        why: t('race.paper.why.usual', { mean: number(mean, 2), median }),
      },
      {
        ask: t('lesson.sheet.firstWins'),
        answer: t('print.outOfHundred', shareOf(starter)),
        why: t('race.paper.why.first', {
          finish: rules.finish,
          chance: percent(starter, 1),
          draw: percent(chances.draw, 1),
        }),
      },
      {
        ask: t('race.paper.ask.call'),
        choices: [t('race.paper.odd'), t('race.paper.even'), t('race.paper.neither')],
        answer: t('race.paper.neither'),
        why: t('race.paper.why.call'),
      },
    ]
  }
</script>

{#if run.value}
  <Worksheet
    game={t('race.title')}
    subtitle={describeRules(rules)}
    predictions={predictions(run.value)}
    task={t('race.paper.task', { tries: TRIES })}
    tries={TRIES}
    measure={t('race.lab.turnsToFinish')}
    graphs={[{ blocks: blocksOf(run.value.shares) }]}
  />
{/if}
