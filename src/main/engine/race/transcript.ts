import type { RaceState } from '@shared/games/race'
import { item } from '@shared/lists'
import type { Script, Setup } from '../rulebook'
import { describe, prompt, winners } from './rules'

const QUESTION = 'Chance Opportunity: Guess whether the next roll of the dice will be odd or even:'

export function transcript(setup: Setup<'race'>, { names, steps }: Script<'race'>): string[] {
  const lines = names.map((name, seat) => `Enter name of player ${seat + 1}: ${name}`)
  for (const step of steps) {
    const event = describe(setup, step)
    const name = item(names, event.seat)
    if (event.type === 'guess') {
      lines.push(`${QUESTION} ${event.guess}`)
    } else if (event.type === 'verdict') {
      lines.push(`The dice roll is ${event.face} which is ${event.parity}`)
    } else {
      if (event.seat === 0) lines.push('', `Round ${event.round + 1}:`)
      lines.push(`${name} rolls the dice and gets ${event.roll}`)
    }
    if ('to' in event) lines.push(`${name} ${movement(event.from, event.to)}`)
    if (!prompt(setup, step.after)) lines.push('', ...ending(setup, step.after, names))
  }
  return lines
}

function movement(from: number, to: number): string {
  if (to === from) return `stays on space ${to}`
  const count = Math.abs(to - from)
  const spaces = `${count} ${count === 1 ? 'space' : 'spaces'}`
  const way = to > from ? `moves ${spaces} forward` : `goes back ${spaces}`
  return `${way} and is now on space ${to}`
}

function ending(setup: Setup<'race'>, end: RaceState, names: string[]): string[] {
  const top = winners(setup, end)
  const winner = top.length === 1 ? item(top, 0) : null
  const standing = (seat: number, verb: string) =>
    `${item(names, seat)} ${verb} on space ${item(end.spaces, seat)}`
  return [
    'End of Game!',
    winner === null ? 'The result is a draw!' : standing(winner, 'wins'),
    ...names.flatMap((_, seat) => (seat === winner ? [] : [standing(seat, 'is')])),
  ]
}
