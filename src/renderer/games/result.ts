import type { Kind, Variant } from '@shared/games'
import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import { leadOf, type HistoryGame } from '@shared/model/history'
import { percent } from '../state/format'
import type { Scene } from './view'
import { viewOf } from './views'

/** "Olivia wins!" as the game ends (`isNews`), and "Olivia won" afterwards. */
export function resultHeadline<K extends Kind>(
  { kind, rules }: Variant<K>,
  names: string[],
  winners: number[],
  isNews = false,
): string {
  const top = names.filter((_, seat) => winners.includes(seat))
  const values = { names: { allOf: top }, isNews }
  if (top.length === 1)
    return viewOf(kind).story.victory?.(rules, item(top, 0), isNews) ?? t('table.win', values)
  return top.length < names.length ? t('table.drawBetween', values) : t('table.draw', values)
}

/** The scores with the winner's first, as in "78 to 24". */
export function scoreline(scores: number[], winners: number[]): string {
  const rank = (seat: number) =>
    winners.includes(seat) ? Number.MAX_SAFE_INTEGER : (scores[seat] ?? 0)
  const ordered = scores
    .map((score, seat) => ({ score, rank: rank(seat) }))
    .sort((a, b) => b.rank - a.rank)
    .map(({ score }) => score)
  const [first = 0, second = 0] = ordered
  return scores.length > 2 ? say({ allOf: ordered }) : t('table.scoreline', { first, second })
}

export const namesOf = ({ players }: Pick<Scene, 'players'>): string[] =>
  players.map(({ name }) => name)

/** A win by this little is the story of its game. */
const CLOSE = 2
/** So is a win from below this share of an even chance. */
const LONG_SHOT = 0.4
/** And so is a turn of this many points. */
const BIG_TURN = 30

/** The one thing most worth saying about a game. */
export function gameInALine(game: HistoryGame, names: string[]): string {
  const { kind, winners, scores, recap } = game
  if (!winners) return t('review.unfinished')
  const winner = item(winners, 0)
  const [name, lead] = [item(names, winner), leadOf(scores, winner)]
  if (winners.length > 1 || lead <= 0) return resultHeadline(game, names, winners)
  if (recap?.comeback && recap.comeback.chance < LONG_SHOT / names.length)
    return t('history.cameBack', { name, chance: percent(recap.comeback.chance) })
  if (lead > CLOSE && recap?.bestTurn?.seat === winner && recap.bestTurn.points >= BIG_TURN)
    return t('history.bigTurn', { name, points: recap.bestTurn.points })
  return t(`${kind}.wonBy`, { name, lead })
}
