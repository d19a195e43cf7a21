import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { say } from '@shared/messages'
import { CASES, example } from '../../testing/games'
import { checkLogic } from './logic'
import { linesOf } from './pasted'

function variantOf(flags) {
  const { game, ...rules } = Object.fromEntries(
    flags
      .map((flag) => flag.slice(2).split('='))
      .map(([rule, value]) => [rule, Number(value) || value]),
  )
  return { kind: game, rules: { ...CLASSIC[game], ...rules } }
}

const told = (findings) =>
  findings.map(({ line, message }) => `${line}: ${say(message)}`).join('\n')

test.each(JSON.parse(example('programs/expected.json')))('$file is $verdict', (sample) => {
  const { verdict, faults, doubts } = checkLogic(
    variantOf(sample.flags),
    linesOf(example(`programs/${sample.file}`)),
  )
  expect({ verdict, line: faults[0]?.line ?? null }, told([...faults, ...doubts])).toEqual({
    verdict: sample.verdict,
    line: sample.line,
  })
  expect(faults.length, told(faults)).toBeLessThan(2)
})

test.each(CASES)('our own transcript is right: $title', ({ kind, rules, transcript }) => {
  const { verdict, faults, doubts } = checkLogic({ kind, rules }, linesOf(transcript))
  expect(verdict, told([...faults, ...doubts])).toBe('right')
})
