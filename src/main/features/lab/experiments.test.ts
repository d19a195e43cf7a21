import { describe, expect, test } from 'vitest'
import { CLASSIC, KINDS } from '@shared/games'
import { range } from '@shared/lists'
import { FIRST_GROUP } from '@shared/model/group'
import { findActivity, saveActivity } from '../../storage/activities'
import { openApp, refusal } from '../../testing/app'

const MUD = { kind: 'mud', rules: CLASSIC.mud }
const groupId = FIRST_GROUP

async function begin(request = {}, app?) {
  app ??= await openApp()
  const { id } = await app.ask('startExperiment', { ...MUD, groupId, ...request })
  const open = () => app.ask('openExperiment', { groupId, experimentId: id })
  const position = async () => ({ experimentId: id, at: (await open()).at })
  const step = async (method, rest = {}) => app.ask(method, { ...(await position()), ...rest })
  const attempt = async (method, rest = {}) => app.call(method, { ...(await position()), ...rest })
  const tally = () => app.ask('tallyTrials', { experimentId: id })
  return { app, id, open, position, step, attempt, tally }
}

const values = ({ results }) => results.map(({ value }) => value)

test('every kind of step is saved, and is undone in turn', async () => {
  const { app, open, step, attempt } = await begin()
  await app.addPlayers('Ana', 'Ben')
  const before = await app.contents()
  const seen = []
  for (const [method, rest] of [
    ['guessResult', { value: 15 }],
    ['addScores', { text: '12 0 31' }],
    ['throwForEveryone'],
    ['addTrials', { count: 10 }],
    ['revealExact'],
  ]) {
    seen.push(await open())
    await step(method, rest)
  }
  expect(seen.map(({ exact }) => exact)).toEqual(Array(5).fill(null))
  expect(await open()).toMatchObject({ guess: 15, trials: 10, tally: { total: 5 } })
  expect((await open()).exact.mean).toBeCloseTo(16.06, 2)
  expect(await app.contents()).toEqual(before)
  expect((await app.ask('checkDice')).app.total).toBe(0)

  for (const earlier of seen.reverse()) expect(await step('undoStep')).toEqual(earlier)
  expect(await attempt('undoStep')).toEqual(refusal('illegal-move'))
})

test('scores are read however they are laid out, and each slip is given back as typed', async () => {
  const { step, attempt } = await begin({ rules: { ...CLASSIC.mud, stuckFaces: [1, 3, 5] } })
  const text = ' 12,0;\t8\r\n\r\n１４，2、1o -3 12.5 ７ 9998 10000'
  const { experiment, rejected } = await step('addScores', { text })
  expect(values(experiment)).toEqual([12, 0, 8, 14, 2, 9998])
  expect(rejected.map(({ text, problem }) => `${text} ${problem}`)).toEqual([
    '1o notNumber',
    '-3 negative',
    '12.5 fraction',
    '７ impossible',
    '10000 tooBig',
  ])
  expect((await step('addScores', { text: 'oops' })).experiment.at).toBe(1)
  const tooMany = await attempt('addScores', { text: '2 '.repeat(995) })
  expect(tooMany).toEqual(refusal('too-large'))
})

test('scores may be in any script’s digits', async () => {
  const { step } = await begin()
  const { experiment, rejected } = await step('addScores', {
    text: '\u200f١٢،٨ \u200f ۱۴ ३ ١٢٫٥ ١١,٥',
  })
  expect(values(experiment)).toEqual([12, 8, 14, 3])
  expect(rejected.map(({ problem }) => problem)).toEqual(['fraction', 'comma'])
})

test.each([
  ['addScores', { text: '4' }],
  ['throwForEveryone', {}],
  ['addTrials', { count: 1_000 }],
  ['undoStep', {}],
])('a doubled %s acts once', async (method, rest) => {
  const { app, open, position, step } = await begin()
  await step('guessResult', { value: 3 })
  const request = { ...(await position()), ...rest }
  const both = await Promise.all([app.call(method, request), app.call(method, request)])
  expect(both).toMatchObject([{ ok: true }, refusal('stale')])
  expect((await open()).at).toBe(method === 'undoStep' ? 0 : 2)
})

describe('everyone throws', () => {
  const throwers = async (step) => (await step('throwForEveryone')).goes.map((go) => go.playerId)

  test('once each, and keeps their results through a merge', async () => {
    const { app, open, step } = await begin()
    const [ana, ben] = await app.addPlayers('Ana', 'Ben')
    const other = await app.ask('createGroup', { name: '4B' })
    await app.ask('createPlayer', { name: 'Cy', groupId: other.id })
    await app.ask('createPlayer', { name: 'Robot', computer: true })
    const { experiment, goes } = await step('throwForEveryone')
    expect(goes.map(({ playerId }) => playerId)).toEqual([ana, ben])
    expect(goes.map(({ beats }) => beats.at(-1).score)).toEqual(values(experiment))
    await app.ask('mergePlayers', { playerId: ben, intoId: ana })
    expect((await open()).results.map(({ playerId }) => playerId)).toEqual([ana, ana])
    expect(await app.ask('openExperiment', { groupId: other.id })).toBeNull()
  })

  test('as stand-ins when there is nobody, and by turns when there are too many', async () => {
    const { app, step } = await begin()
    expect(await throwers(step)).toEqual(Array(10).fill(undefined))
    const ids = await app.addPlayers(...range(45).map((pupil) => `Pupil ${pupil}`))
    expect([...(await throwers(step)), ...(await throwers(step))]).toEqual(ids)
    expect(await throwers(step)).toHaveLength(40)
  })
})

describe.each(KINDS)('the computer’s trials of %s', (kind) => {
  const seeded = { kind, rules: CLASSIC[kind], seed: 7 }

  test('depend on the seed alone, however they are added', async () => {
    const [inParts, atOnce] = [await begin(seeded), await begin(seeded)]
    for (const count of [1, 10, 2_500, 1_000, 1_489]) await inParts.step('addTrials', { count })
    await atOnce.step('addTrials', { count: 5_000 })
    const tally = await atOnce.tally()
    expect(await inParts.tally()).toEqual(tally)
    expect(Math.abs(tally.mean / (await atOnce.step('revealExact')).exact.mean - 1)).toBeLessThan(
      0.05,
    )

    const other = await begin({ ...seeded, seed: 8 }, atOnce.app)
    await other.step('addTrials', { count: 5_000 })
    expect(await other.tally()).not.toEqual(tally)
  })

  test('show the dice of the very trial that is counted', async () => {
    const { step, tally } = await begin(seeded)
    await step('addTrials', { count: 2_010 })
    const before = await tally()
    const { value } = (await step('addTrials', { count: 1 })).trial
    expect((await tally()).counts[value]).toBe((before.counts[value] ?? 0) + 1)
  })
})

test('a stopped million keeps the trials so far, under a target too', async () => {
  const rules = { dice: 10, stuckFaces: [1], scoring: 'gentle', target: 500 }
  const { app, position, tally } = await begin({ rules })
  const running = app.ask('addTrials', { ...(await position()), count: 1_000_000 })
  await app.ask('cancel')
  const { trials } = await running
  expect(trials).toBeLessThan(1_000_000)
  expect((await tally()).total).toBe(trials)
})

test('a new experiment keeps the last, unless nothing was done in it', async () => {
  const { app, id, step } = await begin()
  await step('addScores', { text: '5' })
  await begin({}, app)
  const latest = await begin({}, app)
  const listed = await app.ask('listExperiments', { groupId })
  expect(listed.map(({ id }) => id)).toEqual([latest.id, id])
  await step('guessResult', { value: 1 })
  expect((await app.ask('openExperiment', { groupId })).id).toBe(id)
})

test.each([
  { type: 'vote' },
  { type: 'throws', goes: [{ inputs: [{ faces: [1] }] }] },
  { type: 'throws', goes: [{ inputs: [{ faces: [2, 2, 2, 2, 2] }], playerId: 7 }] },
])(
  'an experiment with a step that cannot be read is said to be so, and is kept: $type',
  async (step) => {
    const { app, id } = await begin()
    const saved = findActivity(app.stores.games, id)
    const unreadable = { ...saved, body: { ...saved.body, steps: [step] } }
    app.stores.writeGames((db) => saveActivity(db, unreadable))
    expect(await app.call('openExperiment', { groupId })).toEqual(refusal('newer-data'))
    await begin({}, app)
    expect(findActivity(app.stores.games, id)).toEqual(unreadable)
  },
)
