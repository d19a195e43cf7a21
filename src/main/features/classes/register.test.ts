import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { copyOf, openApp, refusal } from '../../testing/app'

const pupils = (count, first = 1) => range(count, first).map((number) => `Pupil ${number}`)

async function withClass(names) {
  const app = await openApp()
  const { id: groupId } = await app.ask('createGroup', { name: '4B', names })
  return { app, groupId }
}

test('a register is saved in order, and its animals even out the class’s', async () => {
  const { app, groupId } = await withClass(pupils(3))
  const added = await app.ask('addPlayers', { groupId, names: pupils(27, 4) })
  expect(added.map(({ name }) => name)).toEqual(pupils(27, 4))

  const saved = await (await openApp(copyOf(app.stores.folder))).ask('listPlayers', { groupId })
  expect(saved.slice(3)).toEqual(added)
  const byAnimal = Map.groupBy(saved, ({ token }) => token)
  expect([...byAnimal.values()].map(({ length }) => length)).toEqual(Array(10).fill(3))
})

test('names that were checked in the preview are not read again', async () => {
  const { app, groupId } = await withClass([])
  const names = ['Name', 'Lee, Sam', '1. Ana']
  expect(await app.ask('addPlayers', { groupId, names })).toMatchObject(
    names.map((name) => ({ name })),
  )
})

test('a refused register adds nobody, and makes no class', async () => {
  const { app, groupId } = await withClass(['Ana'])
  for (const [request, expected] of [
    [{ names: ['Sam', 'Joe', 'sam', 'ANA'] }, refusal('name-taken', 'Sam and ANA')],
    [{ names: [] }, refusal('bad-request', 'no names')],
    [{ names: pupils(3001) }, refusal('bad-request')],
    [{ names: ['Joe', ''] }, refusal('bad-request')],
    [{ names: ['Joe'], groupId: 'gone' }, refusal('not-found')],
  ])
    expect(await app.call('addPlayers', { groupId, ...request })).toEqual(expected)
  const twins = { name: '4C', names: ['Sam', 'Sam'] }
  expect(await app.call('createGroup', twins)).toEqual(refusal('name-taken', 'Sam'))

  expect(await app.ask('listPlayers')).toHaveLength(1)
  expect(await app.ask('listGroups')).toHaveLength(1)
})
