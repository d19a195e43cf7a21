// Gives each question a key that is the same in every output of one program, so that one answer
// serves every line like it, and every file with the same template.
import { createHash } from 'node:crypto'
import type { Answer, Role } from '@shared/model/checker'
import type { Field, Line } from '../fields/line'
import type { Game } from '../judge/game'
import type { Players } from './players'
import type { AnswerTo, Subject } from './reader'

export const unanswered: AnswerTo = () => undefined

export const subjectsIn = (lines: Line[]): Subject[] => [
  'players',
  'rolls',
  ...lines.flatMap((line) => [line, ...line.fields]),
]

/** The keys go by how the lines are read without any answers, so that an answer never changes one. */
export function keysFor(
  lines: Line[],
  { games, players, roles }: { games: Game[]; players: Players; roles: Map<Field, Role> },
) {
  const firstRoll = games[0]?.turns[0]?.rolls[0]?.line
  // "Total: 12" may mean something else in a program that words its rolls differently.
  const program = firstRoll ? players.templateOf(firstRoll).replace(/#.*/, '') : ''
  return (subject: Subject): string => {
    // What is said of a whole output holds for that output alone, or for that program's games.
    if (typeof subject === 'string') {
      const text = lines[0]?.program ?? lines.map(({ text }) => text).join('\n')
      return `${subject}|${createHash('sha256').update(text).digest('base64url').slice(0, 12)}`
    }
    if ('tokens' in subject) return `result|${program}|${players.templateOf(subject)}`
    // Nor does an answer reach a file where the same words were surely read as something else.
    const reading = roles.get(subject) ?? 'nothing'
    return `number|${program}|${players.templateOf(subject.line)}|${subject.index}|${reading}`
  }
}

export function answering(answers: Answer[], keyOf: (subject: Subject) => string): AnswerTo {
  const byKey = new Map(answers.map(({ key, answer }) => [key, answer]))
  const known = new Map<Subject, string | undefined>()
  return (subject) => {
    if (!known.has(subject)) known.set(subject, byKey.get(keyOf(subject)))
    return known.get(subject)
  }
}
