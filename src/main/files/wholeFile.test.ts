import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { copyOf, tempFile, tempFolder } from '../testing/app'
import { removeLeftDrafts, writesEnded, writeWholeFile } from './wholeFile'

test('quitting can wait for every write, whether or not it succeeds', async () => {
  const folder = tempFolder()
  const failure = writeWholeFile(join(folder, 'gone', 'a.pdf'), 'a', tempFolder()).catch(
    ({ code }) => code,
  )
  void writeWholeFile(join(folder, 'b.pdf'), new Uint8Array(5_000_000), tempFolder())
  await writesEnded()
  expect(readdirSync(folder)).toEqual(['b.pdf'])
  expect(await failure).toBe('save-failed')
})

test('a draft that a crash left is removed at the next start, and nothing else is', async () => {
  const [folder, dataFolder] = [tempFolder(), tempFolder()]
  await writeWholeFile(join(folder, 'done.csv'), 'Ned', dataFolder)
  const seen = []
  async function* contents() {
    yield 'Sue'
    const afterCrash = copyOf(dataFolder)
    seen.push(readdirSync(folder))
    await removeLeftDrafts(afterCrash)
    seen.push(readdirSync(folder), readdirSync(join(afterCrash, 'saving')))
    throw new Error('Stopped')
  }
  await expect(writeWholeFile(join(folder, 'a.csv'), contents(), dataFolder)).rejects.toThrow()
  expect(seen).toEqual([[expect.stringMatching(/partial$/), 'done.csv'], ['done.csv'], []])
})

test('a file is saved even where the data folder cannot be written', async () => {
  const folder = tempFolder()
  await writeWholeFile(join(folder, 'a.csv'), 'Sue', tempFile('not a folder'))
  expect(readdirSync(folder)).toEqual(['a.csv'])
})
