import { t } from '@shared/messages'
import { namesOf, scoreline, resultHeadline } from '../games/result'
import { stakesAt } from '../games/story'
import { countsOf, sentences, type Attempt, type Narration, type Scene } from '../games/view'
import { viewOf } from '../games/views'
import { dotList, series } from '../state/format'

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
  const scores = scoreline(frame.scores, frame.winners)
  return {
    headline: resultHeadline(scene.game, namesOf(scene), frame.winners, true),
    detail: dotList(t('table.finalScore', { scores }), narration.headline),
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

export function speechForSum(attempt: Attempt, hasStepped: boolean): string[] {
  const { question, misses, stepsTaken } = attempt
  if (hasStepped) return [counting(countsOf(attempt)[stepsTaken - 1] ?? [])]
  return misses > 0 ? [t('spoken.notQuite'), counting(question.steps.flat())] : [question.spoken]
}

/** What to read aloud about the frame that has been reached. */
export function speechFor(scene: Scene): string[] {
  const { winners } = scene.frame
  const praise = scene.isPraised ? [praiseOf(scene)] : []
  const lastRoll = viewOf(scene.game.kind).speak(scene)
  if (!winners) return [...praise, ...lastRoll, ...stakesOf(scene)]
  const result = resultHeadline(scene.game, namesOf(scene), winners, true)
  return [...praise, result, ...lastRoll, t('spoken.wellPlayed')]
}
