import { randomInt } from 'node:crypto'
import { item, range } from '@shared/lists'
import type { Bracket, Match, Pair } from '@shared/model/knockout'

/** What became of a decision: who won, or why nobody has. */
export type MatchResult = number | 'draw' | { openGameId: string } | 'void'

export interface Meeting {
  between: Pair
  outcome: MatchResult
}

const roundCount = (entrants: number) => Math.ceil(Math.log2(entrants))

/** With the byes. */
export const matchCount = (entrants: number): number => 2 ** roundCount(entrants) - 1

/** Halving again and again gives every half, quarter and eighth its share of the byes. */
function firstRound(places: number[], rounds: number): number[][] {
  if (rounds === 1) return [places]
  const half = Math.ceil(places.length / 2)
  return [places.slice(0, half), places.slice(half)].flatMap((part) => firstRound(part, rounds - 1))
}

export const isBetween = (sides: Match['sides'], [one, other]: Pair): boolean =>
  one !== other && sides.includes(one) && sides.includes(other)

const counting = (meetings: Meeting[], sides: Match['sides']) =>
  meetings.filter(({ between, outcome }) => outcome !== 'void' && isBetween(sides, between))

/** The last word on a match stands, and after a draw the other player starts. */
function matchOf(sides: Match['sides'], toss: boolean, meetings: Meeting[]): Match {
  const [one = null, other = null] = sides
  const outcomes = counting(meetings, sides).map(({ outcome }) => outcome)
  const last = sides.length === 1 ? one : outcomes.at(-1)
  const draws = outcomes.filter((outcome) => outcome === 'draw').length
  const isInOrder = toss === (draws % 2 === 0)
  return {
    sides,
    winner: typeof last === 'number' ? last : null,
    starter: isInOrder ? 0 : 1,
    order: one === null || other === null ? null : isInOrder ? [one, other] : [other, one],
    draws,
    openGameId: last && typeof last === 'object' ? last.openGameId : null,
  }
}

/**
 * `tosses` says of each match in turn whether its first side starts. A meeting of two who no longer
 * reach each other, because an earlier game was undone, counts for nothing until they do again.
 */
export function bracketOf(entrants: number, tosses: boolean[], meetings: Meeting[]): Bracket {
  const rounds: Match[][] = []
  let lineUps: Match['sides'][] = firstRound(range(entrants), roundCount(entrants))
  while (lineUps.length > 0) {
    const before = rounds.flat().length
    const round = lineUps.map((sides, at) => matchOf(sides, item(tosses, before + at), meetings))
    lineUps = range(Math.floor(round.length / 2)).map((at) =>
      round.slice(2 * at, 2 * at + 2).map(({ winner }) => winner),
    )
    rounds.push(round)
  }

  const standing = meetings.flatMap(({ between, outcome }, index) => {
    const round = rounds.findIndex((all) => all.some(({ sides }) => isBetween(sides, between)))
    return outcome === 'void' || round < 0 ? [] : { index, round, between }
  })
  return { rounds, champion: item(rounds.flat(), -1).winner, latest: standing.at(-1) ?? null }
}

/** Whether the winner's next match has begun. This one cannot then be given to the loser. */
export function isClosed({ rounds }: Bracket, { sides, winner }: Match): boolean {
  const round = rounds.findIndex((matches) => matches.some((match) => match.sides === sides))
  const next = rounds[round + 1]?.find((match) => winner !== null && match.sides.includes(winner))
  return next !== undefined && (next.winner !== null || next.draws > 0 || next.openGameId !== null)
}

/** Puts the entrants in a random order, and tosses for who starts each match. */
export function drawFor(ids: string[]): { entrants: string[]; tosses: boolean[] } {
  const hat = [...ids]
  return {
    entrants: ids.flatMap(() => hat.splice(randomInt(hat.length), 1)),
    tosses: range(matchCount(ids.length)).map(() => randomInt(2) === 0),
  }
}
