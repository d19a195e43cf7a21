<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import {
    isInPairs,
    sharesInPairs,
    sidesOf,
    type ExactFigures,
    type Plan,
  } from '@shared/model/lab'
  import { blocksOf } from '../../games/paper'
  import Worksheet from '../../games/Worksheet.svelte'
  import { bridge } from '../../state/bridge'
  import { dotList, number, percent, shareOf } from '../../state/format'
  import type { SheetProps } from '../../state/printing.svelte'
  import { query } from '../../state/query.svelte'
  import { answerOf, choicesOf, outcomeName, briefingOf, sideNames, titleOf } from './lessons'

  const props: SheetProps = $props()
  const plan = $derived(props as Plan)
  const answers = [0, 1].map((side) =>
    query(() => {
      const variant = sidesOf(plan)[side]
      return variant && bridge.exactOutcome(variant)
    }),
  )
  const exact = $derived(answers.flatMap(({ value }) => value ?? []))

  function vote(ask: string, figures: ExactFigures[]) {
    const [choices, { vote, sentence }] = [choicesOf(plan), answerOf(plan, figures)]
    return { ask, choices, answer: item(choices, vote), why: sentence }
  }

  function inPairs(figures: ExactFigures) {
    const tries = 10
    const shares = sharesInPairs(figures.chances)
    const blocks = shares.map((share, value) => ({
      first: value,
      last: value,
      share,
      name: outcomeName(value),
    }))
    return {
      predictions: [
        vote(t('lesson.sheet.whoWins'), [{ ...figures, shares }]),
        {
          ask: t('lesson.sheet.firstWins'),
          answer: t('print.outOfHundred', shareOf(item(shares, 0))),
          why: t('lesson.sheet.chance', { chance: percent(item(shares, 0), 1) }),
        },
      ],
      task: t('lesson.sheet.racePartner', { tries }),
      tries,
      measure: t('lesson.goingFirst.axis'),
      graphs: [{ blocks }],
    }
  }

  function onTwoSides(figures: ExactFigures[]) {
    const tries = 5
    const [names, all] = [sideNames(plan), figures.map(({ shares }) => shares)]
    return {
      predictions: [
        vote(t('lesson.sheet.whichIsHigher'), figures),
        ...figures.map(({ mean, median }, side) => ({
          ask: t('lesson.sheet.average', { side: item(names, side) }),
          answer: number(mean, 1),
          why: t('lesson.sheet.median', { median }),
        })),
      ],
      task: `${t(`${plan.kind}.paper.task`, { tries })} ${t('lesson.sheet.both')}`,
      tries,
      measure: t(`${plan.kind}.experiment.axis`),
      graphs: all.map((shares, side) => ({ name: names[side], blocks: blocksOf(shares, all) })),
    }
  }
</script>

{#if exact.length === sidesOf(plan).length}
  <Worksheet
    game={t(`${plan.kind}.title`)}
    subtitle={dotList(titleOf(plan), briefingOf(plan))}
    {...isInPairs(plan) ? inPairs(item(exact, 0)) : onTwoSides(exact)}
  />
{/if}
