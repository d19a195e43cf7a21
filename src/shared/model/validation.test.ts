import { expect, test } from 'vitest'
import { METHODS } from '../bridge'
import { CLASSIC } from '../games'
import { say } from '../messages'
import { explain, firstProblem } from './validation'

const START = { kind: 'mud', rules: CLASSIC.mud, seats: ['a', 'b'], dice: 'app' }
const play = (move) => ({ gameId: 'a', at: 0, move })

test.each([
  ['The request must be an object.', 'openGame', 7],
  ['"gameId" is missing.', 'openGame', {}],
  ['"gameId" must not be empty.', 'openGame', { gameId: '' }],
  ['"gameId" must be at most 200 characters.', 'openGame', { gameId: 'x'.repeat(201) }],
  ['"limit" must be a whole number from 1 to 500.', 'listGames', { limit: 1.5 }],
  ['"volume" must be at most 1.', 'updateSettings', { volume: 2 }],
  ['"starter" must be at least 0.', 'startGame', { ...START, starter: -1 }],
  ['"dice" must be "app" or "real".', 'startGame', { ...START, dice: 'loaded' }],
  ['"seats" is not valid.', 'startGame', { ...START, seats: [1, 2] }],
  ['"move.type" must be "roll", "enter" or "guess".', 'play', play({ type: 'skip' })],
  ['A die shows 1 to 6, not 0.', 'play', play({ type: 'enter', faces: [1, 0] })],
  [
    '"move.faces" can have at most 100 items.',
    'play',
    play({ type: 'enter', faces: Array(101).fill(1) }),
  ],
  ['"bytes" is the wrong kind of value.', 'saveImage', { fileName: 'a', type: 'png', bytes: 'a' }],
  ['Only a file on disk can be imported.', 'importDropped', { path: '' }],
])('%s', (words, method, request) => {
  expect(say(explain(firstProblem(METHODS[method].request, request), 'request'))).toBe(words)
})
