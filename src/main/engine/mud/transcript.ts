import type { MudState } from '@shared/games/mud'
import { item } from '@shared/lists'
import type { Script, Setup } from '../rulebook'
import { describe, prompt, scores, winners } from './rules'

const DOUBLE_RULE = ['-'.repeat(30), '-'.repeat(30)]

export function transcript(setup: Setup<'mud'>, { names, by, steps }: Script<'mud'>): string[] {
  const stars = '*'.repeat(42)
  const lines = ['', stars, `  Welcome to Stuck in the Mud by ${by}`, stars, '']
  let setAside: number[] = []
  let opensTurn = true

  for (const step of steps) {
    const { seat, round, faces, stuck, turnScore, endsTurn } = describe(setup, step)
    if (opensTurn) {
      lines.push(`${item(names, seat)}'s turn`)
      setAside = []
    }
    setAside.push(...faces.filter((_, die) => stuck[die]))
    const free = faces.filter((_, die) => !stuck[die])
    const remark = stuck.includes(true) ? ` (${sorting(free, setAside)})` : ''
    lines.push(`  The dice: ${faces.join(' ')}${remark}`, `  Score so far: ${turnScore}`)

    opensTurn = endsTurn
    if (!endsTurn) continue
    lines.push('', `  **** Turn ${round + 1} score: ${turnScore} ****`, `  ${'-'.repeat(27)}`, '')
    if (seat === setup.seats - 1) lines.push(...scoreboard(setup, step.after, names))
  }
  return lines
}

function sorting(free: number[], setAside: number[]): string {
  const again = free.length > 0 ? `Dice to roll again: ${free.join(' ')}, ` : ''
  return `${again}Dice set aside: ${setAside.join(' ')}`
}

function scoreboard(setup: Setup<'mud'>, state: MudState, names: string[]): string[] {
  const rows = scores(setup, state).map((score, seat) => `${item(names, seat)}'s score: ${score}`)
  if (!prompt(setup, state)) {
    const top = winners(setup, state).map((seat) => item(names, seat))
    rows.push(top.length > 1 ? 'The result is a draw!' : `${item(top, 0)} is the winner!`)
  }
  return ['', ...DOUBLE_RULE, ...rows.map((row) => `    ${row}`), ...DOUBLE_RULE, '', '']
}
