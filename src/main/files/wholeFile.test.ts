import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/app'
import { writesEnded, writeWholeFile } from './wholeFile'

test('quitting can wait for every write, whether or not it succeeds', async () => {
  const folder = tempFolder()
  const failure = writeWholeFile(join(folder, 'gone', 'a.pdf'), 'a').catch(({ code }) => code)
  void writeWholeFile(join(folder, 'b.pdf'), new Uint8Array(5_000_000))
  await writesEnded()
  expect(readdirSync(folder)).toEqual(['b.pdf'])
  expect(await failure).toBe('save-failed')
})
