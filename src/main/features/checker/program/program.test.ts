// The journeys run real Python. These give main the replies that a hostile program might forge.
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { lost } from '@shared/model/python'
import { mudGame } from '../../../testing/students/games'
import { checkProgram } from '.'

const FACTS = { functions: [], bareNumbers: [], firstList: null, hasComments: true }
const asked = { variants: [{ kind: 'mud', rules: { ...CLASSIC.mud, turns: 2 } }] }

async function checkedWith(reply) {
  const requests = []
  const { logic } = await checkProgram({ source: '', modules: {} }, asked, async (_, request) => {
    requests.push(request?.type ?? 'close')
    return request?.type === 'inspect' ? JSON.stringify(FACTS) : reply
  })
  expect(requests.at(-1)).toBe('close')
  return logic
}

const gamesOf = (...games) =>
  JSON.stringify({ games: games.map((printed) => ({ printed, prompts: [], stop: null })) })

test.each([
  '',
  'null',
  '{"games": []}',
  '{"verdict": "right"}',
  gamesOf([['Hello', -1, []]]),
  gamesOf([['x'.repeat(5000), 1, []]]),
  gamesOf(...Array(100).fill([])),
])('a reply that is not as agreed is not believed (%#)', async (reply) => {
  expect(await checkedWith(reply)).toMatchObject({
    verdict: 'unclear',
    doubts: [{ code: 'python' }],
  })
})

test('running out of time is unclear, since the computer may be slow, and of memory is wrong', async () => {
  expect(await checkedWith(lost('time'))).toMatchObject({
    verdict: 'unclear',
    doubts: [{ code: 'time' }],
  })
  expect(await checkedWith(lost('memory'))).toMatchObject({
    verdict: 'wrong',
    faults: [{ code: 'memory' }],
  })
})

test('the dice that were really drawn settle which numbers are rolls', async () => {
  const { text } = mudGame({
    roll: '{dice}',
    list: (faces) => faces.map((face) => `Cube shows ${face}`).join('\n'),
  })
  const printed = (knowsDice) =>
    text
      .split('\n')
      .map((line) => [
        line,
        1,
        knowsDice && line.startsWith('Cube') ? line.match(/\d/g).map(Number) : [],
      ])
  expect((await checkedWith(gamesOf(printed(false)))).verdict).toBe('unclear')
  expect((await checkedWith(gamesOf(printed(true)))).faults).toMatchObject([{ code: 'winner' }])
})

const playedAs = (...games) =>
  gamesOf(
    ...games.map((game) =>
      game.split(' / ').map((line) => {
        const [text, dice = ''] = line.split(' drew ')
        return [text, 1, [...dice].map(Number)]
      }),
    ),
  )

test('a score at the end of a row of dice is not blamed as a die', async () => {
  const turn = (name) =>
    `${name} / 2 6 5 3 2 0 drew 26532 / 5 6 0 drew 56 / 6 6 drew 6 / 5 6 drew 5`
  const game = ['Red', 'Blue', 'Red', 'Blue'].map(turn).join(' / ')
  expect((await checkedWith(playedAs(`${game} / It is a draw`))).faults).toEqual([])
})
