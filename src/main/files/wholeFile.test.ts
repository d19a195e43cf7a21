import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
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

test('a draft that a crash left is removed at the first start that can reach it', async () => {
  const [stick, dataFolder] = [join(tempFolder(), 'stick'), tempFolder()]
  mkdirSync(stick)
  await writeWholeFile(join(stick, 'done.csv'), 'Ned', dataFolder)
  let crash
  async function* contents() {
    yield 'Sue'
    crash = { stick: copyOf(stick), dataFolder: copyOf(dataFolder) }
  }
  await writeWholeFile(join(stick, 'a.csv'), contents(), dataFolder)
  expect(readdirSync(join(dataFolder, 'saving'))).toEqual([])

  rmSync(stick, { recursive: true })
  await removeLeftDrafts(crash.dataFolder)
  renameSync(crash.stick, stick)
  expect(readdirSync(stick)).toHaveLength(2)
  await removeLeftDrafts(crash.dataFolder)
  expect(readdirSync(stick)).toEqual(['done.csv'])
  expect(readdirSync(join(crash.dataFolder, 'saving'))).toEqual([])
})

test('a file is saved even where the data folder cannot be written', async () => {
  const folder = tempFolder()
  await writeWholeFile(join(folder, 'a.csv'), 'Sue', tempFile('not a folder'))
  expect(readdirSync(folder)).toEqual(['a.csv'])
})
