import { expect, test } from 'vitest'
import { say } from '@shared/messages'
import { mudGame } from '../../../testing/students/games'
import { linesOf, summaryOf } from '../../../testing/students/outcome'
import { stopIn } from '.'

const GAME = mudGame({ end: 'Ana wins' })
const BEGUN = GAME.text.split('\n').slice(0, 11).join('\n')
const tracebackOf = (error) => `Traceback (most recent call last):
  File "mud.py", line 40, in <module>
    main()
  File "mud.py", line 12, in roll
    die = random.randint(6, 1)
  File "/usr/lib/python3.12/random.py", line 336, in randint
${error}`

test.each([
  ['a crash', `${BEGUN}\n${tracebackOf('ValueError: empty range')}`, 'wrong crash'],
  [
    'a crash after the game',
    `${GAME.text}\n${tracebackOf("NameError: name 'agin'")}`,
    'wrong crash',
  ],
  [
    'a syntax error',
    '  File "mud.py", line 3\n    if x = 2:\n       ^\nSyntaxError: invalid syntax',
    'wrong crash',
  ],
  ['Ctrl+C', `${BEGUN}\n${tracebackOf('KeyboardInterrupt')}`, 'unclear quit'],
  [
    'Ctrl+C after the game',
    `${GAME.text}\nPlay again? ${tracebackOf('KeyboardInterrupt')}`,
    'right',
  ],
  ['a user who quits', `${BEGUN}\nRoll again? n\nGame over`, 'unclear quit'],
  ['a user who will not play again', `${BEGUN}\nGame over\nPlay again? n`, 'wrong turnEnd'],
  ['a loop', `${BEGUN}\n${'Rolled []\nScore 4\n'.repeat(40)}Roll`, 'wrong endless'],
  [
    'a loop that was stopped',
    `${'Again\n'.repeat(30_000)}${tracebackOf('KeyboardInterrupt')}`,
    'wrong endless',
  ],
  [
    'a flood',
    Array.from({ length: 20_001 }, (_, at) => `Roll ${at}`).join('\n'),
    'unclear tooLong',
  ],
  [
    'source code',
    'import random\n\ndef roll():\n    return random.randint(1, 6)\n\nprint(roll())',
    'unclear source',
  ],
  [
    'a log of values',
    mudGame({ roll: 'dice = {dice}', turn: 'total = {total}', end: 'Ana wins' }).text,
    'right',
  ],
])('%s', (_, text, outcome) => {
  expect(summaryOf({ ...GAME, text })).toBe(outcome)
})

test("a crash is told by its error and by its line in the student's own file", () => {
  const stop = stopIn(linesOf(`Hello\n${tracebackOf('ValueError: empty range')}`))
  expect(stop).toMatchObject({ line: 8, before: [{ text: 'Hello' }] })
  expect(say(stop.message)).toMatch(/line 12 .* ValueError: empty range$/)
})
