import { readdirSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { range } from '@shared/lists'
import { copyOf } from '../testing/app'
import { openBridge } from '../testing/bridge'
import { SEED } from '../testing/games'
import { usePrograms } from '../testing/programs'
import { REPLACEMENTS } from '../testing/replacements'

/** The soak adds single faults, and more kills at random moments in a longer history. */
const SOAK = Boolean(process.env.KILLS)
const [KILLS, GAMES] = SOAK ? [50, 1_000] : [1, 30]
const HARMS = ['kill', 'full disk', ...(SOAK ? ['fault'] : [])]

const { start, callInChild } = usePrograms()

/** What the next start finds, which must need no help and leave no draft behind. */
async function stateOf(folder) {
  const app = await openBridge(folder)
  try {
    const games = await app.listAll({ limit: 500 })
    const state = {
      games,
      players: await app.ask('listPlayers'),
      standings: await app.ask('standings'),
      inBin: (await app.listBin()).count,
    }
    expect(app.stores.canWrite).toBe(true)
    expect(readdirSync(folder).filter((name) => name.startsWith('replacement'))).toEqual([])
    return { state, recovered: app.notices.list.map(({ store }) => store) }
  } finally {
    await app.close()
  }
}

describe.each(Object.keys(REPLACEMENTS))('%s', (name) => {
  async function prepare(size) {
    const { folder, calls } = await REPLACEMENTS[name](size)
    const before = await stateOf(copyOf(folder))
    const done = copyOf(folder)
    const { steps } = (await callInChild(done, calls, { sabotage: { HARM: 'none' } })).at(-1)
    const { state: after } = await stateOf(done)

    /** Both stores are old or both are new, and as the caller was told. */
    async function expectWhole(copy, [reply], where) {
      const { state, recovered } = await stateOf(copy)
      const allowed = { true: [after], false: [before.state] }[reply?.ok] ?? [before.state, after]
      expect(state, where).toEqual(
        allowed.find((one) => isDeepStrictEqual(one, state)) ?? allowed[0],
      )
      return recovered
    }
    return { folder, calls, steps, before, expectWhole }
  }

  test.for(HARMS)('survives a %s at every step', async (HARM) => {
    const { folder, calls, steps, before, expectWhole } = await prepare(30)
    expect(steps).toBeGreaterThan(3)
    async function harmAt(AT) {
      const copy = copyOf(folder)
      const replies = await callInChild(copy, [...calls, ['listNotices']], {
        sabotage: { AT, HARM },
      })
      const recovered = await expectWhole(copy, replies.slice(0, calls.length), `step ${AT}`)
      const told = replies[calls.length]?.value.map(({ store }) => store) ?? []
      expect([...told, ...recovered], `step ${AT}`).toEqual(
        expect.arrayContaining(before.recovered),
      )
    }
    const left = range(steps, 1)
    await Promise.all(
      range(2).map(async () => {
        while (left.length > 0) await harmAt(left.pop())
      }),
    )
  })

  test.skipIf(process.platform === 'win32')('survives room for only part of it', async () => {
    const { folder, calls, expectWhole } = await prepare(30)
    for (const blocks of SOAK ? range(40).map((step) => step * 8) : [8, 160]) {
      const copy = copyOf(folder)
      await expectWhole(copy, await callInChild(copy, calls, { blocks }), `${blocks} blocks`)
    }
  })

  test(
    `survives ${KILLS} kills at random moments`,
    { timeout: 60_000 + KILLS * 10_000 },
    async () => {
      const { folder, calls, expectWhole } = await prepare(GAMES)
      const started = performance.now()
      await callInChild(copyOf(folder), calls)
      const life = fc.noBias(fc.nat(Math.round(performance.now() - started)))
      for (const time of await fc.sample(life, { seed: SEED, numRuns: KILLS })) {
        const copy = copyOf(folder)
        const { child, printed } = start('caller', { folder: copy, calls })
        await setTimeout(time)
        child.kill('SIGKILL')
        await expectWhole(copy, await printed, `after ${time} ms`)
      }
    },
  )
})
