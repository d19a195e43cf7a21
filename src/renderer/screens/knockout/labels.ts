import { item } from '@shared/lists'
import { t } from '@shared/messages'
import type { Knockout, Match } from '@shared/model/knockout'
import type { Participant } from '../../state/seating'

export const roundName = ({ rounds }: Knockout, round: number): string =>
  t('knockout.round', { toGo: rounds.length - round, round: round + 1 })

/** How a match stands, as a sentence. */
export function matchSentence(match: Match, players: Participant[]): string {
  const { sides, winner, order, openGameId, draws } = match
  const nameAt = (place: number) => item(players, place).name
  if (!order) {
    const [name] = sides.filter((place) => place !== null).map(nameAt)
    if (name === undefined) return t('knockout.nobodyYet')
    return t(winner === null ? 'knockout.waits' : 'knockout.hasBye', { name })
  }
  const [first, second] = order
  if (winner !== null) {
    const loser = winner === first ? second : first
    return t('knockout.beat', { winner: nameAt(winner), loser: nameAt(loser) })
  }
  const names = { first: nameAt(first), second: nameAt(second) }
  if (openGameId) return t('knockout.atTheTable', names)
  return t(draws > 0 ? 'knockout.drew' : 'knockout.toPlay', names)
}
