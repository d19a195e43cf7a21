import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/app'
import { openBridge } from '../testing/bridge'
import { SEED } from '../testing/games'
import { usePrograms } from '../testing/programs'
import { profilesIn } from './backups/contents'
import { findBackups } from './backups/list'
import { gamesAreWhole } from './drafts'
import { storePath } from './layout'

const KILLS = Number(process.env.KILLS ?? 20)
const KILLS_PER_FOLDER = 10
const LONGEST_LIFE = 250

const { start } = usePrograms()

const isWhole = (folder) => gamesAreWhole({ path: storePath(folder, 'games') })

/** Timing from here keeps a slow machine's kills from all landing in the start-up. */
const firstMove = (child) =>
  new Promise((resolve) => child.stdout.on('data', (text) => text.includes('"frame"') && resolve()))

async function expectNothingLost(folder, acknowledged) {
  const app = await openBridge(folder)
  try {
    expect(acknowledged.flatMap(({ notices = [] }) => notices)).toEqual([])
    expect(await app.ask('listNotices')).toEqual([])
    const players = acknowledged.flatMap(({ player }) => player ?? [])
    const saved = new Map((await app.ask('listPlayers')).map((player) => [player.id, player]))
    expect(players.map(({ id }) => saved.get(id))).toEqual(players)

    const moves = acknowledged.filter(({ gameId }) => gameId)
    for (const [gameId, own] of Map.groupBy(moves, ({ gameId }) => gameId)) {
      const { frames } = await app.ask('openGame', { gameId })
      expect(frames.slice(1, own.length + 1)).toEqual(own.map(({ frame }) => frame))
    }
    expect((await app.ask('listGames')).total).toBe((await app.listAll()).length)
  } finally {
    await app.close()
  }
  expect(isWhole(folder)).toBe(true)
  expect(findBackups(folder).filter((one) => !profilesIn(one) || !isWhole(one.path))).toEqual([])
}

test(`nothing acknowledged is lost in ${KILLS} kills`, { timeout: KILLS * 10_000 }, async () => {
  const root = tempFolder()
  const lives = await fc.sample(fc.noBias(fc.nat(LONGEST_LIFE)), { seed: SEED, numRuns: KILLS })
  const runs = []
  for (const [run, life] of lives.entries()) {
    const first = run - (run % KILLS_PER_FOLDER)
    const folder = join(root, String(first))
    const { child, printed } = start('writer', { folder, run })
    await Promise.race([firstMove(child), printed])
    await setTimeout(life)
    child.kill('SIGKILL')
    runs.push(await printed)
    await expectNothingLost(folder, runs.slice(first).flat())
  }
  const count = (key) => runs.flat().filter((line) => key in line).length
  expect(count('frame')).toBeGreaterThan(0)
  console.log(`${KILLS} kills: ${count('frame')} moves and ${count('player')} profiles, none lost`)
})
