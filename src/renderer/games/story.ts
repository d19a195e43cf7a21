import type { Frame } from '@shared/frames'
import type { Kind, RulesOf } from '@shared/games'
import { item } from '@shared/lists'
import type { Scene } from './view'

/** A game as far as one of its frames. */
export type Told<K extends Kind = Kind> = Pick<Scene<K>, 'game' | 'players' | 'past' | 'frame'>

/** How one game's story reads. */
export interface StoryView<K extends Kind> {
  /** What the last input changed, if it is news. */
  news: (told: Told<K>) => string[]
  /** What the player whose turn it is needs, if it matters. */
  need: (told: Told<K>) => string | null
  /** Afterwards: what was at stake in the last input, and what happened. */
  recall: (told: Told<K>) => string[]
  /** A sentence or two on how a finished game was settled. */
  outcome: (told: Told<K>) => string[]
  /** The result, under rules where the scores alone do not explain it. */
  victory?: (rules: RulesOf[K], name: string, isNews: boolean) => string | null
}

/** What has changed, and what is at stake. Once the next dice have landed, it is out of date. */
export function stakesAt<K extends Kind>(scene: Scene<K>, { news, need }: StoryView<K>): string[] {
  const { frame, motion, attempt } = scene
  if (frame.winners || attempt || (motion && motion.beat.stage !== 'tumble')) return []
  return [...(motion ? [] : news(scene)), need(scene)].filter((sentence) => sentence !== null)
}

export const frameBefore = <K extends Kind>({ past }: Told<K>): Frame<K> => item(past, -2)

/** The frame after each round but the last. Only there has everyone had as many turns. */
export const betweenRounds = ({ past }: Told): Frame[] =>
  past.filter(({ event, prompt }) => event && prompt && prompt.round > event.round)

/** The winner, unless the game is drawn or unfinished. */
export const soleWinner = ({ winners }: Frame): number | null =>
  winners?.length === 1 ? item(winners, 0) : null

/** For a message that selects on `place`: how a seat stands against the best of the rest. */
export function standingOf({ scores }: Frame, seat: number) {
  const margin = item(scores, seat) - Math.max(...scores.toSpliced(seat, 1))
  return { place: margin > 0 ? 'ahead' : margin < 0 ? 'behind' : 'level', gap: Math.abs(margin) }
}

/** The frame since which the leader has led without a break. */
export function leadTaken<K extends Kind>({ past, frame }: Pick<Told<K>, 'past' | 'frame'>) {
  return past[past.findLastIndex(({ story }) => story.leader !== frame.story.leader) + 1] ?? frame
}
