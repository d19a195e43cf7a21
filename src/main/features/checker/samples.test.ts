import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { say } from '@shared/messages'
import { CASES, example } from '../../testing/games'
import { linesOf } from '../../testing/students/outcome'
import { check } from './check'
import { parseCall } from './command/call'

const variantOf = (flags) => parseCall([], [...flags, 'file']).variants[0]

const told = (findings) =>
  findings.map(({ line, message }) => `${line}: ${say(message)}`).join('\n')

test.each(JSON.parse(example('programs/expected.json')))('$file is $verdict', (sample) => {
  const { verdict, faults, doubts } = check(
    variantOf(sample.flags),
    linesOf(example(`programs/${sample.file}`)),
  )
  expect({ verdict, line: faults[0]?.line ?? null }, told([...faults, ...doubts])).toEqual({
    verdict: sample.verdict,
    line: sample.line,
  })
  expect(faults.length, told(faults)).toBeLessThan(2)
})

test.each(JSON.parse(example('outputs/expected.json')))('$file is $verdict', (sample) => {
  const { verdict, faults, questions } = check(
    variantOf(sample.flags),
    linesOf(example(`outputs/${sample.file}`)),
  )
  expect({ verdict, questions }, told(faults)).toEqual({ verdict: sample.verdict, questions: [] })
  if (sample.line !== null) expect(faults[0].line).toBe(sample.line)
})

test.each([
  ['total-not-added', 'total = score where it needs total += score'],
  ['same-dice-every-turn', 'Every round has the same dice'],
  ['traceback', 'line 12 of its code. Python says: TypeError: unsupported operand'],
])('the mistake in %s is named', (name, words) => {
  const { faults } = check(
    { kind: 'mud', rules: CLASSIC.mud },
    linesOf(example(`outputs/${name}.txt`)),
  )
  expect(told(faults)).toContain(words)
})

test('any one score of a transcript, printed wrongly, is a fault at its line', () => {
  for (const [kind, score] of [
    ['mud', /(?<=far: |score: )\d+/g],
    ['race', /(?<=on space )\d+/g],
  ]) {
    const text = example(`${kind}.txt`)
    for (const { 0: number, index } of text.matchAll(score)) {
      const changed =
        text.slice(0, index) + (Number(number) + 1) + text.slice(index + number.length)
      const { faults } = check({ kind, rules: CLASSIC[kind] }, linesOf(changed))
      expect(faults.map(({ line }) => line)).toEqual([text.slice(0, index).split('\n').length])
    }
  }
})

test.each(CASES)('our own transcript is right: $title', ({ kind, rules, transcript }) => {
  const { verdict, faults, doubts } = check({ kind, rules }, linesOf(transcript))
  expect(verdict, told([...faults, ...doubts])).toBe('right')
})
