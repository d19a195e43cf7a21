import { range } from '@shared/lists'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Question, Role } from '@shared/model/checker'
import { SEATS } from '@shared/model/game'
import { lastWords, type Field, type Line } from '../fields/line'
import type { Legend } from '../legend'
import { namesIn } from '../legend/players'
import type { Subject } from '../legend/reader'
import { resultOptions } from '../legend/results'

type Wording = Omit<Question<Phrase>, 'key' | 'line' | 'printed'>

const DICE: Role[] = ['roll', 'second', 'otherDice']
const ROLLS_SHOWN = 6
const MOST_QUESTIONS = 10

function aboutNumber(field: Field, { possibleRoles }: Legend): Wording {
  const { values, label, line } = field
  // The label is in lower case, so its words are taken from the line.
  const at = line.tokens.indexOf(field)
  const count = label ? lastWords(label, 3).split(' ').length : 0
  const words = line.tokens
    .slice(at - count, at)
    .flatMap((token) => ('text' in token ? token.text : []))
  const canBe = (role: Role) => !DICE.includes(role) || values.every((value) => value < 10)
  return {
    code: 'unknownNumber',
    message: phrase('check.question.number', {
      number: values.join(' '),
      label: words.join(' '),
      hasLabel: count > 0,
    }),
    options: possibleRoles.filter(canBe).map((role) => ({
      answer: role,
      label: phrase('check.answer.role', { role }),
    })),
  }
}

function aboutResult(line: Line, { games, players }: Legend): Wording {
  const seats = games.find(({ lines }) => lines.includes(line))?.seats ?? []
  const [named = ''] = namesIn(line, players)
  const options = resultOptions(line, players, seats).map((answer) => {
    const winner = seats.find((_, seat) => answer === `seat${seat}`)
    const values = winner === undefined ? { answer, name: named } : { answer: 'won', name: winner }
    return { answer, label: phrase('check.answer.result', values) }
  })
  return { code: 'noResult', message: phrase('check.question.result'), options }
}

const aboutPlayers = (): Wording => ({
  code: 'noNames',
  message: phrase('check.question.players'),
  options: range(SEATS.max, 1).map((count) => ({
    answer: String(count),
    label: phrase('check.answer.players', { count }),
  })),
})

function aboutRolls({ games }: Legend): Wording {
  const rolls = games.flatMap(({ turns }) => turns.flatMap((turn) => turn.rolls))
  const shown = rolls.slice(0, ROLLS_SHOWN).map(({ faces }) => `[${faces.join(' ')}]`)
  return {
    code: 'noThrows',
    message: phrase('check.question.rolls', { count: rolls.length, rolls: shown.join(' ') }),
    options: ['yes', 'no'].map((answer) => ({
      answer,
      label: phrase('check.answer.rolls', { answer }),
    })),
  }
}

export function questionAbout(subject: Subject, legend: Legend): Question<Phrase> {
  const key = legend.keyOf(subject)
  if (subject === 'players') return { key, line: null, printed: null, ...aboutPlayers() }
  if (subject === 'rolls') return { key, line: null, printed: null, ...aboutRolls(legend) }
  const [line, wording] =
    'tokens' in subject
      ? [subject, aboutResult(subject, legend)]
      : [subject.line, aboutNumber(subject, legend)]
  return { key, line: line.number, printed: line.text, ...wording }
}

export function questionsIn(legend: Legend): Question<Phrase>[] {
  const questions = legend.questions
    .slice(0, MOST_QUESTIONS)
    .map((subject) => questionAbout(subject, legend))
  return questions.filter(({ key }, at) => questions.findIndex((one) => one.key === key) === at)
}
