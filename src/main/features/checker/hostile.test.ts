import { expect, test } from 'vitest'
import { CLASSIC, KINDS } from '@shared/games'
import { range } from '@shared/lists'
import { HOSTILE, hostileText } from '../../testing/students/hostile'
import { luckOf } from '../../testing/students/luck'
import { mudProgram } from '../../testing/students/mud'
import { raceProgram } from '../../testing/students/race'
import { linesOf } from '../../testing/students/outcome'
import { check } from './check'
import { checkOutput } from './checking'

const JUNK = ['', '0', '-1', '99999999999999999999', '[', '[]', '[7, 0]', '\n', 'wins', 'odd', '|']

function mangled(text, { upTo, pick }) {
  const pieces = text.split(/(\s+)/)
  for (let left = upTo(12); left > 0; left--)
    pieces.splice(upTo(pieces.length) - 1, pick(0, 1, 1, 30), pick(...JUNK, ...pieces.slice(0, 20)))
  return pieces.join('')
}

test('a mangled output gets a report that can be put into words, for either game', () => {
  for (const seed of range(60)) {
    const luck = luckOf(seed)
    const text = mangled(luck.pick(mudProgram, raceProgram)(seed).text, luck)
    for (const kind of KINDS) {
      const { verdict, faults, questions, doubts } = checkOutput({
        kind,
        rules: CLASSIC[kind],
        text,
      }).logic
      const told = [...faults, ...questions, ...doubts]
      expect(told.length === 0, `seed ${seed}`).toBe(verdict === 'right')
    }
  }
})

test.each(KINDS)('an empty output of %s is unclear', (kind) => {
  expect(check({ kind, rules: CLASSIC[kind] }, []).verdict).toBe('unclear')
})

test.each(HOSTILE)('20 kB of %s is read, and is no right program', (name) => {
  const lines = linesOf(hostileText(name, 20_000))
  for (const kind of KINDS)
    expect(check({ kind, rules: CLASSIC[kind] }, lines).verdict).not.toBe('right')
})
