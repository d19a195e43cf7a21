import { SEATS } from '@shared/model/game'
import { SEAT } from './vocabulary'

const SEAT_AS_VALUE = new RegExp(String.raw`\b(${SEAT}) ?[=:] ?(\d+)\b`, 'gi')
const NUMBERED_SEAT = new RegExp(String.raw`\b(?:${SEAT}|p) ?\d\b`, 'i')
const NUMBERED_WINNER = /\b(winner(?: is)? ?[=:]? ?)(\d)$/gim
const NUMBERED_DIE = /\b(die|dice|roll) ?#?(\d+)(?: ?[:=] ?| )(?=\d)/gi

/** Whether the numbers that a pattern finds are 1, 2 and so on, or start from 0. */
function countsUp(text: string, pattern: RegExp): boolean {
  const numbers = [...new Set(text.matchAll(pattern).map((found) => Number(found[2])))]
  const [first = NaN] = numbers
  const isInOrder = numbers.every((number, at) => number === first + at)
  return first <= 1 && isInOrder && numbers.length > 1 && numbers.length <= SEATS.max
}

/** "player=1" and "winner: 2" name players, where the numbers are no score. */
export function withNumberedPlayers(texts: string[]): string[] {
  const all = texts.join('\n')
  const named = countsUp(all, SEAT_AS_VALUE) ? all.replace(SEAT_AS_VALUE, '$1 $2') : all
  if (!NUMBERED_SEAT.test(named)) return texts
  return named.replace(NUMBERED_WINNER, '$1 player $2').split('\n')
}

/** "Die 1: 3" and "roll2=4" are a turn's two dice, where there is never a third. */
export function withNumberedDice(texts: string[]): string[] {
  const all = texts.join('\n')
  if (all.matchAll(NUMBERED_DIE).some(([, , number]) => Number(number) > 2)) return texts
  const worded = (_: string, die: string, number: string) =>
    `${number === '2' ? 'second' : 'first'} ${die}: `
  return all.replace(NUMBERED_DIE, worded).split('\n')
}
