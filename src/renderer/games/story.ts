import type { Kind } from '@shared/games'
import { item } from '@shared/lists'
import type { Frame } from '@shared/model/frames'
import { leadOf } from '@shared/model/history'
import type { Scene, StoryView, GameSoFar } from './view'

/** What has just changed, and what the next player needs. Hidden once the next dice land. */
export function stakesAt<K extends Kind>(scene: Scene<K>, { news, need }: StoryView<K>): string[] {
  const { frame, motion, attempt } = scene
  if (frame.winners || attempt || (motion && motion.beat.stage !== 'tumble')) return []
  return [...(motion ? [] : news(scene)), need(scene)].filter((sentence) => sentence !== null)
}

export const frameBefore = <K extends Kind>({ past }: GameSoFar<K>): Frame<K> => item(past, -2)

/** The frame after each round but the last. Only there has everyone had as many turns. */
export const betweenRounds = ({ past }: GameSoFar): Frame[] =>
  past.filter(({ event, prompt }) => event && prompt && prompt.round > event.round)

/** The winner, unless the game is drawn or unfinished. */
export const soleWinner = ({ winners }: Frame): number | null =>
  winners?.length === 1 ? item(winners, 0) : null

/** For a message that selects on `place`: how a seat stands against the best of the rest. */
export function standingOf({ scores }: Frame, seat: number) {
  const margin = leadOf(scores, seat)
  return { place: margin > 0 ? 'ahead' : margin < 0 ? 'behind' : 'level', gap: Math.abs(margin) }
}

/** The frame since which the leader has led without a break. */
export function leadTaken<K extends Kind>({ past, frame }: Pick<GameSoFar<K>, 'past' | 'frame'>) {
  return past[past.findLastIndex(({ story }) => story.leader !== frame.story.leader) + 1] ?? frame
}
