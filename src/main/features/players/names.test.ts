import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { speak } from '@shared/testing/speak'
import { openApp, refusal } from '../../testing/app'
import { randomGame } from '../../testing/randomGame'

const namesIn = async (app) => (await app.ask('listPlayers')).map(({ name }) => name)

test('Sıla and Sila are two, and İpek and ipek one, however they arrive', async () => {
  const app = await openApp()
  const [playerId] = await app.addPlayers('Sıla', 'Sila', 'İpek')
  const taken = refusal('name-taken')
  expect(await app.call('createPlayer', { name: 'ipek' })).toEqual(taken)
  expect(await app.call('updatePlayer', { playerId, name: 'ipek' })).toEqual(taken)
  expect(await app.call('addPlayers', { groupId: 'first', names: ['ipek'] })).toEqual(taken)

  const { id: groupId } = await app.ask('createGroup', { name: 'İzmir' })
  expect(await app.call('createGroup', { name: 'izmir' })).toEqual(taken)
  expect(await app.call('addPlayers', { groupId, names: ['IŞIK', 'Işık'] })).toEqual(taken)
  await app.importGames([], [{ id: 'a', name: 'ipek' }])
  expect(await namesIn(app)).toEqual(['Sıla', 'Sila', 'İpek', 'ipek 2'])
  expect(await app.ask('addPlayers', { groupId, names: ['Sıla', 'Sila'] })).toHaveLength(2)
})

test('a number in the region’s digits makes no twin of a numbered name', async () => {
  const app = await openApp()
  await app.addPlayers('Sam', 'Sam 2')
  await speak('ar', 'EG')
  await app.importGames([], [{ id: 'a', name: 'Sam' }])
  expect(await namesIn(app)).toEqual(['Sam', 'Sam 2', 'Sam ٣'])
})

test('an İpek and an ipek from an older version both stay as they are', async () => {
  const first = await openApp()
  const players = ['İpek', 'ipek', 'Can'].map((name, place) => ({ id: `p${place}`, name }))
  await first.importGames([randomGame(1, { seats: ['p0', 'p1'] })], players)
  await first.close()

  const app = await openApp(first.folder)
  await app.enter({ seats: ['p0', 'p1'] })
  await app.ask('updatePlayer', { playerId: 'p1', token: 'owl' })
  await app.ask('updatePlayer', { playerId: 'p0', name: 'İpek' })
  await app.ask('mergePlayers', { playerId: 'p2', intoId: 'p1' })
  expect(await namesIn(app)).toEqual(['İpek', 'ipek'])

  const other = await openApp()
  await other.tryImport(readFileSync(await app.save('exportFile')))
  expect(await other.ask('listPlayers')).toEqual(await app.ask('listPlayers'))
  expect(await other.listAll()).toHaveLength(2)
})
