import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, vi } from 'vitest'
import { range } from '@shared/lists'
import { openBridge } from './bridge'
import { randomGame } from './randomGame'

/** A folder that goes when the test ends. */
export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'mudlark-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** A copy of a data folder. Of an open one, it is what a crash would leave. */
export function copyOf(folder) {
  const copy = tempFolder()
  cpSync(folder, copy, { recursive: true })
  return copy
}

export function tempFile(contents, name = 'games.mudlark') {
  const path = join(tempFolder(), name)
  writeFileSync(path, contents)
  return path
}

/** A .mudlark file's text. Unless they are given, its players are named after their ids. */
export function fileOf(games, players) {
  players ??= [...new Set(games.flatMap(({ seats }) => seats))].map((id) => ({
    id,
    name: id.slice(0, 24),
  }))
  return JSON.stringify({ format: 'mudlark', version: 1, players, games })
}

/** The bridge over a real data folder, closed when the test ends. */
export async function openApp(folder = tempFolder(), options = {}) {
  const app = await openBridge(folder, options)
  onTestFinished(app.close)
  const tryImport = (contents, name) =>
    app.call('importDropped', { path: tempFile(contents, name) })
  return {
    ...app,
    tryImport,
    importGames: (games, players) =>
      app.ask('importDropped', { path: tempFile(fileOf(games, players)) }),

    /** Calls a method that asks where to save, and gives the path that it wrote. */
    async save(method, request, name = 'saved') {
      app.desktop.answer = join(tempFolder(), name)
      await app.ask(method, request)
      return app.desktop.answer
    },
  }
}

export const DAY = 24 * 60 * 60_000

/** Stops the computer's clock at this time, until the test ends. */
export function setClock(time) {
  vi.useFakeTimers({ toFake: ['Date'], now: time })
  onTestFinished(() => vi.useRealTimers())
}

export const refusal = (code, words = '') => ({
  ok: false,
  code,
  message: expect.stringContaining(words),
})

/** An open app with `count` games between `a` and `b`, and one backup of them. */
export async function appWithGames(count = 30) {
  const app = await openApp()
  await app.importGames(range(count).map((seed) => randomGame(seed)))
  return app
}
