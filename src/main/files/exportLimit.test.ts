import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { appWithGames, refusal, tempFile } from '../testing/app'

// Reaching the real limit would take 300,000 games.
vi.mock('./limits', async (original) => ({ ...(await original()), MAX_FILE_BYTES: 3_000 }))

test('an export too large to import again is refused, and its parts are not', async () => {
  const app = await appWithGames(1)
  const [{ seats }] = (await app.ask('listGames')).games
  for (let game = 0; game < 20; game++) await app.enter({ seats })

  const path = (app.desktop.answer = tempFile('earlier'))
  expect(await app.call('exportFile')).toEqual(refusal('too-large', 'in parts'))
  expect(readFileSync(path, 'utf8')).toBe('earlier')
  expect(await app.ask('exportFile', { filter: { finished: true } })).toMatchObject({ games: 1 })
})
