import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { appWithGames, refusal, tempFile } from '../testing/app'
import { wipeGame } from '../testing/damage'
import { example } from '../testing/games'
import { usePrograms } from '../testing/programs'

const { callInChild } = usePrograms()

test('values, refusals and damage all cross back from a real thread', async () => {
  const app = await appWithGames()
  const { id: experimentId } = await app.ask('startExperiment', {
    kind: 'mud',
    rules: CLASSIC.mud,
    groupId: 'first',
  })
  await app.ask('addTrials', { experimentId, at: 0, count: 999 })
  const tally = await app.ask('tallyTrials', { experimentId })
  await app.close()
  wipeGame(app.folder, 'game-15')

  const exported = tempFile('')
  const replies = await callInChild(app.folder, [
    ['exportFile', {}, exported],
    ['importFile', {}, tempFile(example('classic.mudlark'))],
    ['importFile', {}, tempFile('{')],
    ['tallyTrials', { experimentId }],
  ])
  expect(replies).toMatchObject([
    { value: { games: 30 } },
    { value: { added: 2, playersAdded: 4 } },
    refusal('bad-file', 'cut off'),
    { value: tally },
  ])
  expect(JSON.parse(readFileSync(exported)).games).toHaveLength(30)
})
