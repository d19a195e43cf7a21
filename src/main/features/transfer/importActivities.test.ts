import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { openApp, refusal } from '../../testing/app'

const MUD = { kind: 'mud', rules: CLASSIC.mud, groupId: 'first' }

/** An app with an experiment and a knockout, and its export. */
async function exported() {
  const app = await openApp()
  const entrants = await app.addPlayers('Ana', 'Ben', 'Cy')
  const { id: experimentId } = await app.ask('startExperiment', MUD)
  await app.ask('throwForEveryone', { experimentId, at: 0 })
  await app.ask('startKnockout', { ...MUD, dice: 'app', entrants })
  return { app, file: JSON.parse(readFileSync(await app.save('exportFile'), 'utf8')) }
}

test.each([
  [
    'experiment 1',
    ([{ body }]) =>
      body.steps.push({ type: 'throws', goes: [{ inputs: [{ faces: [7, 2, 2, 2, 2] }] }] }),
  ],
  [
    'experiment 1',
    ([{ body }]) => body.steps.push({ type: 'throws', goes: [{ inputs: [{ faces: [2] }] }] }),
  ],
  ['knockout 1', ([, { body }]) => body.decisions.push({ between: [0, 9], result: 9 })],
  ['knockout 1', ([, { body }]) => body.tosses.pop()],
])('%s is refused if it breaks the rules, and the good copy stays (%#)', async (place, spoil) => {
  const { app, file } = await exported()
  const before = app.activities()
  spoil(file.activities)
  expect(await app.tryImport(JSON.stringify(file))).toEqual(refusal('bad-file', place))
  expect(app.activities()).toEqual(before)
})

test('one with another draw is kept out, though it has gone further', async () => {
  const { app, file } = await exported()
  const { body } = file.activities[1]
  body.entrants.reverse()
  body.decisions.push({ between: [0, 1], result: 0 })
  expect((await app.tryImport(JSON.stringify(file))).value).toMatchObject({ activityConflicts: 1 })
})

test('a good copy mends one that cannot be replayed', async () => {
  const { app, file } = await exported()
  const before = app.activities()
  app.stores.games.exec(`UPDATE activities SET json = json_set(json, '$.body.kind', 'ludo')`)
  await app.tryImport(JSON.stringify(file))
  expect(app.activities()).toEqual(before)
})

test('however many are exported can be imported, in their order', async () => {
  const { app, file } = await exported()
  const activities = range(5_001).map((id) => ({ ...file.activities[1], id: `${id}` }))
  await app.tryImport(JSON.stringify({ ...file, activities }))
  const [path, other] = [await app.save('exportFile'), await openApp()]
  expect(await app.ask('exportFile')).toMatchObject({
    players: 3,
    experiments: 1,
    knockouts: 5_002,
  })
  await other.ask('importDropped', { path })
  expect(other.activities()).toEqual(app.activities())
})
