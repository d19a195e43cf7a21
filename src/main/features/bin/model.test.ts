// Two data folders do everything in a seeded order. A model remembers what each acknowledged.
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { idsOf } from '@shared/model/bin'
import { groupOf } from '@shared/model/group'
import { binned } from '@shared/testing/binned'
import { storePath } from '../../storage/layout'
import { copyOf, DAY, openApp, setClock } from '../../testing/app'
import { DAMAGE } from '../../testing/damage'
import { SEED } from '../../testing/games'

const RUNS = process.env.KILLS ? 300 : 10
const RACE = { kind: 'race', rules: CLASSIC.race, dice: 'real' }
const NAMES = ['Sue', 'Joe', 'Joey', 'Mum', 'Ana']
const START = Date.UTC(2026, 5, 1)

const pick = (list, number) => list[number % list.length]
const idsIn = (list) => list.map(({ id }) => id)

async function onShow(app) {
  const [player, group, game] = [
    await app.ask('listPlayers'),
    await app.ask('listGroups'),
    await app.listAll(),
  ]
  return { player, group, game, activity: app.activities() }
}

async function inBin(app) {
  const { groups, players, activities, games } = await app.listBin()
  return [
    binned('group', ...groups.map(({ group }) => group.id)),
    binned('player', ...players.map(({ player }) => player.id)),
    binned('activity', ...idsIn(activities)),
    binned('game', ...idsIn(games)),
  ].flatMap(({ items }) => items)
}

/** Each is given a machine, what it shows, and two numbers to choose by. False if it could not act. */
const ACTIONS = {
  async addPlayer({ app }, { group }, [n, m]) {
    return (await app.call('createPlayer', { name: pick(NAMES, n), groupId: pick(group, m).id })).ok
  },
  async addClass({ app }, _, [n]) {
    return (await app.call('createGroup', { name: `Class ${n % 3}`, names: NAMES.slice(2) })).ok
  },
  async start({ app, throws }, { player }, [n, m], world) {
    const seats = [pick(player, n)?.id, pick(player, m)?.id]
    const { value } = await app.call('startGame', { ...RACE, seats })
    if (value) world.playedBy.set(value.game.id, seats)
    return value && throws.set(value.game.id, 0)
  },
  async play({ app, throws }, { game }, [n]) {
    const gameId = pick(game, n)?.id
    const at = throws.get(gameId)
    const { ok } = await app.call('play', { gameId, at, move: { type: 'enter', faces: [1] } })
    return ok && throws.set(gameId, at + 1)
  },
  async knockout({ app }, { player, group }, [n]) {
    const groupId = pick(group, n).id
    const entrants = idsIn(player.filter((one) => groupOf(one) === groupId))
    return (await app.call('startKnockout', { ...RACE, groupId, entrants })).ok
  },
  async delete({ app }, shown, [n, m]) {
    const type = pick(['game', 'player', 'player', 'activity', 'group'], n)
    return (await app.call('moveToBin', binned(type, pick(shown[type], m)?.id))).ok
  },
  async bringBack({ app }, _, [n]) {
    return (await app.call('bringBack', { items: [pick(await inBin(app), n)] })).ok
  },
  async merge({ app }, { player }, [n, m]) {
    return (
      await app.call('mergePlayers', { playerId: pick(player, n)?.id, intoId: pick(player, m)?.id })
    ).ok
  },
  async export({ app, throws }, { game, activity }, _, { files }) {
    const inFile = idsIn(game).map((id) => [id, throws.get(id)])
    return files.push({ path: await app.save('exportFile'), inFile, activity })
  },
  async import({ app, throws, seen }, shown, [n, m], { files }) {
    const file = pick(files, files.length * 3 - 1 - (n % 3))
    if (!file) return false
    const { broughtBack, conflicts, merged } = await app.ask('importDropped', { path: file.path })
    expect(conflicts.count).toBe(0)
    const after = await onShow(app)
    expect(idsIn(after.game)).toEqual(expect.arrayContaining(file.inFile.map(([id]) => id)))
    expect(idsIn(after.activity)).toEqual(expect.arrayContaining(idsIn(file.activity)))
    for (const [id, count] of file.inFile) throws.set(id, Math.max(count, throws.get(id) ?? 0))

    // Whatever had been here and has come back is reported, alone or as its class.
    const reported = (type, thing) =>
      idsOf(broughtBack, type).includes(thing.id) || idsOf(broughtBack, 'group').length > 0
    for (const type of ['game', 'player', 'activity']) {
      const back = after[type].filter(
        ({ id }) => seen[type].has(id) && !idsIn(shown[type]).includes(id),
      )
      expect(back.filter((thing) => !reported(type, thing))).toEqual([])
    }
    // What is new may go to the bin with its class, before it is next looked at.
    for (const type of Object.keys(seen)) for (const { id } of after[type]) seen[type].add(id)
    // One who first arrived merged has never been on show, and is now offered in the bin.
    for (const { playerId } of merged) seen.player.add(playerId)
    if (m % 3 === 0) await app.ask('moveToBin', { items: broughtBack })
    return true
  },
  changeClock: (machine, _, [n]) => (machine.time = START + pick([-3650, 0, 31, 3650], n) * DAY),
  async damage(machine, shown, [n, m]) {
    const [folder, bin] = [copyOf(machine.app.folder), new Set(await inBin(machine.app))]
    await machine.app.close()
    pick(Object.values(DAMAGE), n)(storePath(folder, pick(['games', 'profiles'], m)))
    machine.app = await openApp(folder)
    const after = await onShow(machine.app)
    for (const type of Object.keys(shown))
      expect(new Set(after[type])).toEqual(new Set(shown[type]))
    expect(new Set(await inBin(machine.app))).toEqual(bin)
    return true
  },
}

/** With everything brought back and every merge undone, all is there and is the right person's. */
async function expectNothingLost({ app, throws, seen }, { playedBy }) {
  for (let items; (items = await inBin(app)).length > 0;) await app.ask('bringBack', { items })
  const shown = await onShow(app)
  for (const type of Object.keys(seen)) expect(new Set(idsIn(shown[type]))).toEqual(seen[type])

  const ownerOf = (id) => shown.player.find((one) => [one.id, ...one.mergedIds].includes(id))?.id
  const { games } = await app.contents()
  for (const { id, seats, inputs } of games) {
    expect(inputs).toHaveLength(throws.get(id))
    const owners = playedBy.get(id).map(ownerOf)
    // A file can seat someone who is unknown here, or two who are known here as one.
    if (owners[0] === owners[1]) continue
    expect(seats).toEqual(owners.map((owner, seat) => owner ?? seats[seat]))
  }
  for (const { id: playerId } of shown.player) {
    const own = games.filter(({ seats }) => seats.includes(playerId))
    expect((await app.ask('listGames', { playerId })).total).toBe(own.length)
  }
  expect(app.errors).toEqual([])
}

async function newMachine() {
  const app = await openApp()
  await app.addPlayers('Sue', 'Joe', 'Mum')
  const seen = { game: new Set(), player: new Set(), activity: new Set() }
  return { app, seen, throws: new Map(), time: START }
}

test(
  'nothing that two machines acknowledged is lost, or given to the wrong player',
  { timeout: RUNS * 30_000 },
  async () => {
    const often = ['start', 'start', 'export', 'import', 'import', 'delete', 'merge']
    const number = fc.noBias(fc.nat(999))
    const aStep = fc.tuple(
      fc.noBias(fc.constantFrom(...Object.keys(ACTIONS), ...often)),
      number,
      number,
      number,
    )
    const acted = new Set()
    const property = fc.asyncProperty(
      fc.array(aStep, { minLength: 60, maxLength: 60 }),
      async (steps) => {
        const machines = [await newMachine(), await newMachine()]
        const world = { playedBy: new Map(), files: [] }
        async function look({ app, seen }) {
          const shown = await onShow(app)
          for (const type of Object.keys(seen)) for (const { id } of shown[type]) seen[type].add(id)
          return shown
        }
        for (const [action, which, ...numbers] of steps) {
          const machine = pick(machines, which)
          setClock((machine.time += 1_000))
          if (await ACTIONS[action](machine, await look(machine), numbers, world)) acted.add(action)
        }
        for (const machine of machines) {
          await look(machine)
          await expectNothingLost(machine, world)
          await machine.app.close()
        }
      },
    )
    await fc.assert(property, { seed: SEED, numRuns: RUNS, endOnFailure: true })
    expect(acted).toEqual(new Set(Object.keys(ACTIONS)))
  },
)
