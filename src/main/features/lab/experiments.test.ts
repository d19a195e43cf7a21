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
  const tallies = () => app.ask('tallyTrials', { experimentId: id })
  const tally = async () => (await tallies())[0]
  return { app, id, open, position, step, attempt, tally, tallies }
}

const values = ({ results }) => results.map(({ value }) => value)

test('every kind of step is saved, and is undone and redone in turn', async () => {
  const { app, open, step, attempt } = await begin()
  await app.addPlayers('Ana', 'Ben')
  const before = await app.contents()
  const seen = []
  for (const [method, rest] of [
    ['guessResult', { value: 15 }],
    ['addScores', { text: '12 0 31' }],
    ['throwForEveryone'],
    ['correctResult', { index: 3, value: 99 }],
    ['addTrials', { count: 10 }],
    ['revealExact'],
  ]) {
    seen.push(await open())
    await step(method, rest)
  }
  expect(seen.map(({ exact }) => exact)).toEqual(Array(6).fill(null))
  expect(await open()).toMatchObject({ guess: 15, trials: 10, tallies: [{ total: 5 }] })
  expect((await open()).exact[0].mean).toBeCloseTo(16.06, 2)
  expect(await app.contents()).toEqual(before)
  expect((await app.ask('checkDice')).app.total).toBe(0)

  const last = await open()
  for (const earlier of seen.toReversed())
    expect(await step('undoStep')).toEqual({ ...earlier, canRedo: true })
  expect(await attempt('undoStep')).toEqual(refusal('illegal-move'))
  // What can be redone is not thrown away as unused.
  await begin({}, app)
  for (const later of seen.slice(1))
    expect(await step('redoStep')).toEqual({ ...later, canRedo: true })
  expect(await step('redoStep')).toEqual(last)
  await step('undoStep')
  await step('guessResult', { value: 1 })
  expect(await attempt('redoStep')).toEqual(refusal('stale'))
})

test('any one result is corrected or removed, and the others stay as they are', async () => {
  const { step, attempt } = await begin()
  await step('addScores', { text: '12 310 7' })
  expect(values(await step('correctResult', { index: 0, value: null }))).toEqual([310, 7])
  const { tallies, results } = await step('correctResult', { index: 1, value: 31 })
  expect([values({ results }), tallies[0].mean]).toEqual([[31, 7], expect.closeTo(19)])
  expect(await attempt('correctResult', { index: 0, value: 5 })).toEqual(refusal('stale'))
  expect(await attempt('correctResult', { index: 3, value: 5 })).toEqual(refusal('stale'))

  const race = await begin({ kind: 'race', rules: CLASSIC.race })
  await race.step('addScores', { text: '9' })
  expect(await race.attempt('correctResult', { index: 0, value: 2 })).toEqual(
    refusal('bad-request', 'cannot happen'),
  )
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

  test('but for guests and those who are away', async () => {
    const { app, step, attempt } = await begin()
    const [ana, ben] = await app.addPlayers('Ana', 'Ben')
    await app.ask('createPlayer', { name: 'Head', guest: true })
    expect((await step('throwForEveryone', { absentIds: [ana] })).goes).toMatchObject([
      { playerId: ben },
    ])
    expect(await attempt('throwForEveryone', { absentIds: [ana, ben] })).toEqual(
      refusal('bad-request', 'away'),
    )
  })

  test('as stand-ins when there is nobody, and by turns when there are too many', async () => {
    const { app, step } = await begin()
    expect(await throwers(step)).toEqual(Array(10).fill(undefined))
    const ids = await app.addPlayers(...range(45).map((pupil) => `Pupil ${pupil}`))
    expect([...(await throwers(step)), ...(await throwers(step))]).toEqual(ids)
    expect(await step('throwForEveryone')).toMatchObject({ goes: { length: 40 }, waiting: 5 })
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
    expect(
      Math.abs(tally.mean / (await atOnce.step('revealExact')).exact[0].mean - 1),
    ).toBeLessThan(0.05)

    const other = await begin({ ...seeded, seed: 8 }, atOnce.app)
    await other.step('addTrials', { count: 5_000 })
    expect(await other.tally()).not.toEqual(tally)
  })

  test('show the dice of the very trial that is counted', async () => {
    const { step, tally } = await begin(seeded)
    await step('addTrials', { count: 2_010 })
    const before = await tally()
    const [{ value }] = (await step('addTrials', { count: 1 })).trial
    expect((await tally()).counts[value]).toBe((before.counts[value] ?? 0) + 1)
  })
})

describe('two sides', () => {
  const FEW = { kind: 'mud', rules: { ...CLASSIC.mud, dice: 1 } }
  const MORE_DICE = { ...FEW, question: 'moreDice', other: MUD }

  test('each has half the class, who swap, and its own scores, trials and answer', async () => {
    const { app, step, tallies } = await begin(MORE_DICE)
    const [ana, ben, cy] = await app.addPlayers('Ana', 'Ben', 'Cy')
    const roll = async () =>
      (await step('throwForEveryone')).goes.map(({ playerId, side, beats }) => [
        playerId,
        side,
        beats[0].faces.length,
      ])
    expect(await roll()).toEqual([
      [ana, 0, 1],
      [ben, 0, 1],
      [cy, 1, 5],
      [undefined, 1, 5],
    ])
    expect(await roll()).toEqual([
      [cy, 0, 1],
      [undefined, 0, 1],
      [ana, 1, 5],
      [ben, 1, 5],
    ])
    const { experiment } = await step('addScores', { text: '3 4', side: 1 })
    expect(experiment.tallies).toMatchObject([{ total: 4 }, { total: 6 }])
    await step('addTrials', { count: 20_000 })
    const means = [7, 16.06].map((mean) => ({ mean: expect.closeTo(mean, 0) }))
    expect(await tallies()).toMatchObject(means)
    expect((await step('revealExact')).exact).toMatchObject(means)
  })

  test('are swapped by a class that takes turns, and one who was away does not catch up alone', async () => {
    const { app, step } = await begin(MORE_DICE)
    const [first, ...others] = await app.addPlayers(...range(45).map((pupil) => `Pupil ${pupil}`))
    const roll = async (absentIds = []) => (await step('throwForEveryone', { absentIds })).goes
    const sides = []
    for (let turn = 0; turn < 4; turn++)
      sides.push((await roll([first])).find(({ playerId }) => playerId === others[0])?.side)
    expect(sides).toEqual([0, undefined, 1, undefined])
    expect([await roll(), await roll()].map(({ length }) => length)).toEqual([2, 40])
  })

  test('do not share their dice', async () => {
    const other = { kind: 'mud', rules: { ...CLASSIC.mud, turns: 1 } }
    const { step, tallies } = await begin({ question: 'changeRule', other })
    await step('addTrials', { count: 100 })
    const [first, second] = await tallies()
    expect(first.counts).not.toEqual(second.counts)
  })

  test.each([
    { ...MORE_DICE, other: undefined },
    { ...MORE_DICE, other: FEW },
    { ...MORE_DICE, other: { kind: 'race', rules: CLASSIC.race } },
    { ...MORE_DICE, question: 'average' },
    { ...MUD, question: 'goingFirst' },
  ])('must suit the question: %j', async (plan) => {
    const app = await openApp()
    expect(await app.call('startExperiment', { ...plan, groupId })).toEqual(refusal('bad-request'))
  })

  test('survive an export and an import, and are found by their lesson', async () => {
    const { app, open, step } = await begin(MORE_DICE)
    await step('throwForEveryone')
    await step('correctResult', { index: 7, value: 3 })
    await step('addTrials', { count: 500 })
    await begin({}, app)
    const elsewhere = await openApp()
    await elsewhere.ask('importDropped', {
      path: await app.save('exportFile', { format: 'mudlark' }),
    })
    expect(await elsewhere.ask('openExperiment', { groupId, lesson: 'moreDice' })).toEqual(
      await open(),
    )
    expect(await elsewhere.ask('openExperiment', { groupId, lesson: 'race' })).toBeNull()
  })
})

test.each([
  ['first', [0.543, 0.457]],
  ['furthest', [0.4904, 0.4904, 0.0191]],
])('in pairs, with the %s to finish, a result is its winner', async (finish, shares) => {
  const plan = { kind: 'race', rules: { ...CLASSIC.race, finish }, question: 'goingFirst', seed: 1 }
  const { app, step, tally } = await begin(plan)
  const [ana, ben] = await app.addPlayers('Ana', 'Ben')
  const { goes, experiment } = await step('throwForEveryone')
  expect(goes).toMatchObject([
    { playerId: ana, side: 0 },
    { playerId: ben, side: 1 },
  ])
  const [{ value, playerId }] = experiment.results
  expect(playerId).toBe([ana, ben][value])
  expect(goes[value % 2].beats.at(-1).score).toBeGreaterThanOrEqual(20)
  expect((await step('correctResult', { index: 0, value: 1 })).results[0].playerId).toBe(ben)
  expect((await step('addScores', { text: '0 2 3' })).rejected).toHaveLength(4 - shares.length)

  await step('addTrials', { count: 50_000 })
  expect((await tally()).shares).toEqual(shares.map((share) => expect.closeTo(share, 2)))
  expect((await step('revealExact')).exact[0].shares).toEqual(
    shares.map((share) => expect.closeTo(share, 3)),
  )
})

test('trials are counted once, and again only if their counts are lost', async () => {
  const { app, step, tally } = await begin()
  await step('addTrials', { count: 300 })
  const earlier = await tally()
  await step('addTrials', { count: 700 })
  const counted = await tally()
  app.stores.games.exec(`UPDATE trial_counts SET counts = '[[0, 1000]]' WHERE trials = 1000`)
  expect((await tally()).counts).toEqual([0, 1000])
  app.stores.games.exec('DELETE FROM trial_counts')
  expect(await tally()).toEqual(counted)
  await step('undoStep')
  expect(await tally()).toEqual(earlier)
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
  { type: 'scores', side: 1, values: [3] },
  { type: 'correct', index: 0, value: 3 },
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
