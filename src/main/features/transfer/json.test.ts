import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { range } from '@shared/lists'
import { Refusal } from '@shared/model/result'
import { fileOf, openApp, refusal } from '../../testing/app'
import { SEED } from '../../testing/games'
import { spliced } from '../../testing/mangle'
import { randomGame } from '../../testing/randomGame'
import { parseJson } from './json'

const GAP = ' '.repeat(30_000)

function inPieces(text) {
  try {
    const { rest, length, entries } = parseJson(text, 'games')
    const games = [...entries()]
    expect(games).toHaveLength(length)
    return length > 0 && Array.isArray(rest.games) ? { ...rest, games } : rest
  } catch (error) {
    if (error instanceof Refusal) return 'refused'
    throw error
  }
}

function atOnce(text) {
  try {
    return JSON.parse(text)
  } catch {
    return 'refused'
  }
}

test.each([
  '{"games":[~]}',
  '{"games":[~1~,~[2,3]~,"]\\",\\\\"],"more":[4]}',
  '{"a":{"games":[1]},"b":"games","c":[2]}',
  '{"games":[1],"g\\u0061mes":[2]}',
  '{"games":[1],"games":[]}',
  '{"games":[1],"games":{"a":2}}',
  '{"games":[1,],"games":[2]}',
  '{"games":[1~,]}',
  '{"games":[~,1]}',
  '{"games":[1~,~,2]}',
  '{"games":[\u00a0]}',
  '{"games":[1}}',
  '{"games":[1~,2',
])('%s is read in pieces as it would be at once', (shape) => {
  const text = shape.replaceAll('~', GAP)
  expect(inPieces(text)).toEqual(atOnce(text))
})

test('so is a text with any stretch changed', async () => {
  const text = '{"a":[0],"games":[{"b":"[,"}~,[1,2]~,3~,"\\""~,{}],"c":{"games":[4]}}'
  const property = fc.property(spliced(text), (bytes) => {
    const changed = `{${String(bytes).slice(1).replaceAll('~', GAP)}`
    expect(inPieces(changed)).toEqual(atOnce(changed))
  })
  await fc.assert(property, { seed: SEED, numRuns: 1000 })
})

test('broken JSON at the end of a long file is told before an earlier fault', async () => {
  const app = await openApp()
  const games = range(100).map((seed) => randomGame(seed))
  const broken = fileOf(games).replace('"game-99"', '\ngame-99')
  for (const text of [broken, broken.replace('"app"', '0'), broken.replace('"mudlark"', '0')])
    expect(await app.tryImport(text)).toEqual(refusal('bad-file', 'JSON at line 2, column 1'))
  expect(await app.listAll()).toEqual([])
})
