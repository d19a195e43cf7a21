import { list } from '../state/format'
import type { Scene } from './view'

/** "Olivia wins!" while it is news, "Olivia won" afterwards. */
export function verdict(names: string[], winners: number[], isNews = false): string {
  const top = winners.map((seat) => names[seat] ?? '')
  if (top.length === 1) return `${top[0]} ${isNews ? 'wins!' : 'won'}`
  const between = top.length < names.length ? ` between ${list(top)}` : ''
  return isNews ? `It’s a draw${between}!` : `A draw${between}`
}

/** The scores with the winner's first, as in "78 to 24". */
export function scoreline(scores: number[], winners: number[]): string {
  const rank = (seat: number) =>
    winners.includes(seat) ? Number.MAX_SAFE_INTEGER : (scores[seat] ?? 0)
  const ordered = scores
    .map((score, seat) => ({ score, rank: rank(seat) }))
    .sort((a, b) => b.rank - a.rank)
  return ordered.map(({ score }) => score).join(scores.length > 2 ? ', ' : ' to ')
}

export const namesOf = ({ players }: Scene): string[] => players.map(({ name }) => name)

/** The faces of the input that led to the scene's frame; none for a call. */
export function facesThrown({ frame: { event } }: Pick<Scene, 'frame'>): number[] {
  if (!event || event.type === 'call') return []
  if (event.type === 'throw') return event.faces
  return [event.type === 'verdict' ? event.face : event.roll]
}
