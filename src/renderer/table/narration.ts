import { t } from '@shared/messages'
import { namesOf, scoreline, resultHeadline } from '../games/result'
import { stakesAt } from '../games/story'
import { sentences, type Attempt, type Narration, type Scene } from '../games/view'
import { viewOf } from '../games/views'
import { series } from '../state/format'

/** The words in the banner. */
export function narrationOf(scene: Scene): Narration {
  const narration = viewOf(scene.game.kind).narrate(scene)
  const { attempt, frame } = scene
  if (attempt) {
    const { ask, help } = attempt.question
    return attempt.misses > 0
      ? { headline: t('table.notQuite'), detail: help }
      : { headline: ask, detail: narration.headline }
  }
  if (!frame.winners) return narration
  const ending = { lastThrow: narration.headline, scores: scoreline(frame.scores, frame.winners) }
  return {
    headline: resultHeadline(scene.game, namesOf(scene), frame.winners, true),
    detail: t('table.gameEnds', ending),
  }
}

export const stakesOf = (scene: Scene): string[] => stakesAt(scene, viewOf(scene.game.kind).story)

/** Rotates through a few phrases, for variety. */
export const praiseOf = ({ frame, motion }: Scene): string =>
  t('table.praise', { turn: String((frame.at + (motion ? 1 : 0)) % 4) })

/** Without full stops, a screen reader runs "scored 20" into "5 dice". */
export const asSentences = (lines: (string | false | null | undefined)[]): string =>
  sentences(
    ...lines.map((line) =>
      line && !/\p{Sentence_Terminal}$/u.test(line)
        ? t('table.asSentence', { headline: line })
        : line,
    ),
  )

/** What a screen reader says about the frame that has been reached. */
export function announcementOf(scene: Scene, cheers: string[]): string {
  const atRest = { ...scene, motion: null, attempt: null }
  const { dice, headline, detail } = narrationOf(atRest)
  const praise = scene.isPraised && praiseOf(scene)
  return asSentences([praise, dice, headline, detail, ...cheers, ...stakesOf(atRest)])
}

const counting = (numbers: number[]) =>
  t('spoken.counting', {
    numbers: series(numbers.map((number) => t('spoken.number', { number }))),
  })

export function speechForSum(
  { question, misses, stepsTaken }: Attempt,
  hasStepped: boolean,
): string[] {
  if (hasStepped) return [counting(question.steps[stepsTaken - 1] ?? [])]
  return misses > 0 ? [t('spoken.notQuite'), counting(question.steps.flat())] : [question.spoken]
}

/** What to read aloud about the frame that has been reached. */
export function speechFor(scene: Scene): string[] {
  const { winners } = scene.frame
  return [
    ...(scene.isPraised ? [praiseOf(scene)] : []),
    ...viewOf(scene.game.kind).speak(scene),
    ...stakesOf(scene),
    ...(winners
      ? [resultHeadline(scene.game, namesOf(scene), winners, true), t('spoken.wellPlayed')]
      : []),
  ]
}
