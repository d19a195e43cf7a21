import { setTimeout } from 'node:timers/promises'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { expect, onTestFinished, test, vi } from 'vitest'
import { CLASSIC } from '@shared/games'
import { lasting } from '@shared/games/mud'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { appWithGames, copyOf, fileOf, openApp } from '../testing/app'
import { randomGame } from '../testing/randomGame'

test.each(range(3))(
  'moves that overlap imports, merges and backups are all kept (%i)',
  async (seed) => {
    const app = await appWithGames(10)
    let now = 0
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 7))
    onTestFinished(() => clock.mockRestore())
    const generator = xoroshiro128plus(seed)
    const soon = () => setTimeout(uniformInt(generator, 0, 15))
    async function untilTaken(send) {
      for (;;) {
        await soon()
        const reply = await send()
        if (reply.ok) return reply.value
        expect(reply.code).toBe('busy')
      }
    }
    const insist = (method, request) => untilTaken(() => app.call(method, request))
    const others = await app.addPlayers('C', 'D', 'E')
    const { id: groupId } = await app.ask('createGroup', { name: 'Class', names: ['F', 'G'] })

    async function play(rival, place) {
      const rules = lasting(CLASSIC.mud, { target: 200 + place })
      const { game } = await insist('startGame', {
        kind: 'mud',
        rules,
        dice: 'real',
        seats: ['b', rival],
      })
      for (const at of range(8))
        await insist('play', {
          gameId: game.id,
          at,
          move: { type: 'enter', faces: [1, 1, 1, 1, 1] },
        })
      return game.id
    }
    const games = range(20, 5).map((seed) => randomGame(seed))
    const file = fileOf([...games, ...games])
    const playing = others.slice(0, 2).map(play)
    await Promise.all([
      ...playing,
      ...range(3).map(() => untilTaken(() => app.tryImport(file))),
      insist('mergePlayers', { playerId: 'a', intoId: others[2] }),
      insist('moveToBin', binned('group', groupId)),
      insist('moveToBin', binned('game', 'game-0')),
      soon().then(app.backUpIfDue),
    ])

    const restarted = await openApp(copyOf(app.folder))
    for (const one of [app, restarted]) {
      expect(await one.listAll()).toHaveLength(26)
      for (const gameId of await Promise.all(playing))
        expect((await one.ask('openGame', { gameId })).game.inputs).toHaveLength(8)
      expect(await one.ask('listGames', { playerId: others[2] })).toMatchObject({ total: 24 })
      expect(await one.ask('playerRecord', { playerId: others[2], kind: 'mud' })).toMatchObject({
        played: 24,
      })
      expect(await one.ask('listPlayers')).toHaveLength(4)
    }
    expect(app.errors).toEqual([])
  },
)
