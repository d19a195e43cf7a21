import { execFile } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { promisify } from 'node:util'
import electronPath from 'electron'
import { SANDBOX_FLAGS } from '../support/app'

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** The median of each measure. They take turns, so that a slow moment slows them all alike. */
export async function medians(rounds, ...measures) {
  const samples = measures.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measures.entries()) samples[index].push(await measure(round))
  }
  return samples.map(median)
}

export async function launchTime(main, folder) {
  const args = [
    ...SANDBOX_FLAGS,
    'e2e/bench/stopwatch.cjs',
    `--user-data-dir=${folder}`,
    resolve(main),
  ]
  const start = Date.now()
  const { stdout } = await promisify(execFile)(electronPath, args)
  return Number(/usable at (\d+)/.exec(stdout)[1]) - start
}

/** Milliseconds for a bridge call, as the page sees it: the mean of `times` in a row. */
export const callTime = (app, method, request, times = 1) =>
  app.page.evaluate(
    async ([method, request, times]) => {
      const start = performance.now()
      for (let call = 0; call < times; call++) {
        const result = await window.mudlark[method](request)
        if (!result.ok) throw new Error(result.message)
      }
      return (performance.now() - start) / times
    },
    [method, request, times],
  )

/** The mean time of a move, over one whole game. */
export const moveTime = (app, request) =>
  app.page.evaluate(async (request) => {
    const { game, frames } = (await window.mudlark.startGame(request)).value
    const start = performance.now()
    let [frame] = frames
    while (!frame.winners) {
      frame = (await window.mudlark.play({ gameId: game.id, at: frame.at, move: { type: 'roll' } }))
        .value
    }
    return (performance.now() - start) / frame.at
  }, request)

const metrics = (electron) => electron.evaluate(({ app }) => app.getAppMetrics())

export const processes = async (electron) =>
  (await metrics(electron)).map(({ type, serviceName }) => serviceName ?? type).sort()

/** Starts Chromium's audio service as a game does: one sound, and then sleep. */
export const soundOnce = (page) =>
  page.evaluate(async () => {
    window.audio = new AudioContext()
    const tone = new OscillatorNode(window.audio)
    tone.connect(window.audio.destination)
    tone.start()
    tone.stop(0.1)
    await new Promise((resolve) => (tone.onended = resolve))
    await window.audio.suspend()
  })

/** In MB. On Linux, pages that processes share are counted once. */
function memoryOf({ pid, memory }) {
  const rollup = `/proc/${pid}/smaps_rollup`
  const kilobytes = existsSync(rollup)
    ? Number(/^Pss:\s+(\d+)/m.exec(readFileSync(rollup, 'utf8'))[1])
    : memory.workingSetSize
  return kilobytes / 1024
}

export const memory = async (electron) =>
  (await metrics(electron)).reduce((total, one) => total + memoryOf(one), 0)

export const memoryByProcess = async (electron) =>
  (await metrics(electron)).map((one) => `${one.type} ${memoryOf(one).toFixed(0)}`).join(', ')

/**
 * As `memory`, once main and the page have collected their garbage. Left to itself the page lets
 * up to 90 MB gather, which would hide a leak or pass for one.
 */
export async function memoryKept({ electron, page }) {
  await page.requestGC()
  await electron.evaluate(async () => {
    const session = new (process.getBuiltinModule('node:inspector/promises').Session)()
    session.connect()
    await session.post('HeapProfiler.collectGarbage')
    session.disconnect()
  })
  // The allocators hand freed pages back over the next few seconds.
  await page.waitForTimeout(5000)
  return memory(electron)
}

/** The share of one core that all processes use, in percent. */
export async function cpuOver(app, seconds) {
  const used = async () =>
    (await metrics(app.electron)).reduce((total, { cpu }) => total + cpu.cumulativeCPUUsage, 0)
  const before = await used()
  await app.page.waitForTimeout(seconds * 1000)
  return (((await used()) - before) / seconds) * 100
}

/** Presses the table's main button until `games` games are over. */
export const playAtTheTable = (app, games) =>
  app.page.evaluate(async (games) => {
    while (games > 0) {
      await new Promise(requestAnimationFrame)
      const button = document.querySelector('.controls .primary[aria-disabled=false]')
      const isOver = button?.textContent.includes('Play again')
      if (isOver) games--
      button?.click()
      while (isOver && button.isConnected) await new Promise(requestAnimationFrame)
    }
  }, games)

/** Presses Roll. Gives the time until a frame with tumbling dice is drawn, and the rate from then on. */
export const throwOnce = (app) =>
  app.page.evaluate(async () => {
    const nextFrame = () => new Promise(requestAnimationFrame)
    const roll = document.querySelector('.controls .primary')
    await nextFrame()
    const pressed = performance.now()
    roll.click()
    while (!document.querySelector('.table canvas')) await nextFrame()
    // A task runs only once the frame has been laid out and painted.
    await new Promise((resolve) => setTimeout(resolve))
    const start = performance.now()
    let frames = 0
    for (; roll.isConnected && roll.ariaDisabled === 'true'; frames++) await nextFrame()
    return { delay: start - pressed, rate: (frames * 1000) / (performance.now() - start) }
  })
