import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { randomGame } from '../src/main/testing/randomGame'
import { example, expect, test } from './support/app'
import { atTheTable, button, gameIdOf, inputsOf, type } from './support/table'

test.use({ isStill: true })

const [PLAYED_OUT] = JSON.parse(example('target-cases.json'))

test('a target is chosen in the options, and a wrong one is named', async ({ app, page }) => {
  await page.getByRole('checkbox', { name: 'Pig', exact: true }).check()
  await page.getByRole('checkbox', { name: 'Duck', exact: true }).check()
  await page.getByRole('button', { name: /^Options/ }).click()
  await page.getByRole('radio', { name: 'Four dice' }).check()
  await expect(page.getByRole('dialog')).toContainText(
    '4 dice, play to 50, any 5 gets stuck, gentle',
  )
  await page.getByRole('radio', { name: 'To 500' }).check()

  const target = page.getByRole('textbox', { name: 'Target' })
  await target.fill('600')
  await button(page, 'Done').click()
  await expect(page.getByText('from 20 to 500. It is still 500.')).toBeVisible()
  await target.fill(' ２５ ')
  await button(page, 'Done').click()
  await button(page, 'Play Stuck in the Mud').click()
  await page.waitForURL(/#\/game\//)
  const { game } = await app.call('openGame', { gameId: gameIdOf(page) })
  expect(game.rules).toEqual({ dice: 5, stuckFaces: [2, 5], target: 25, scoring: 'classic' })
})

test('Continue and History name the target', async ({ app, page }) => {
  const toTarget = (target) => ({
    ...PLAYED_OUT,
    rules: { ...PLAYED_OUT.rules, target },
    inputs: [],
  })
  await app.record(toTarget(100))
  await app.record(toTarget(25))
  await expect(page.getByRole('link', { name: 'Continue' })).toHaveAccessibleDescription(
    /play to 25/,
  )
  await app.show('history')
  await expect(page.locator('.games').getByRole('listitem')).toContainText(['play to 25', 'To 100'])
})

test('the round is played out past the target, across a restart', async ({ app }) => {
  await app.call('updateSettings', { pace: 'instant' })
  const gameId = await app.record({ ...PLAYED_OUT, inputs: inputsOf('66431 22555') })
  await app.kill()
  const page = await app.launch()
  await app.show('game', gameId)
  await expect(atTheTable(page).getByRole('img', { name: 'Reached 20' })).toHaveCount(1)
  await expect(atTheTable(page).getByRole('img', { name: '20 more to reach 20' })).toHaveCount(1)
  await expect(page.getByText('Last round, playing to 20')).toBeVisible()
  await type(page, '66661')
  await type(page, '22555')
  await expect(page.getByText('Ned wins!').first()).toBeVisible()
  expect(await app.call('transcript', { gameId })).toBe(PLAYED_OUT.transcript)

  const path = join(app.scratch, 'games.csv')
  await app.choose(path)
  await app.call('exportFile', { format: 'csvGames' })
  expect(readFileSync(path, 'utf8')).toContain('target=20')
})

test('the longest sort of game shows its progress, and opens whole', async ({ app, page }) => {
  const seats = ['Olivia', 'Ned', 'Joe', 'Sue', 'Zoë', '李明']
  const rules = { dice: 1, stuckFaces: [4, 5, 6], target: 500, scoring: 'classic' }
  const game = randomGame(1, { rules, seats })
  const players = seats.map((name) => ({ id: name, name }))
  const path = join(app.scratch, 'long.mudlark')
  writeFileSync(path, JSON.stringify({ format: 'mudlark', version: 1, players, games: [game] }))
  await app.choose(path)
  await app.call('importFile')

  await app.show('review', game.id)
  await expect(page.getByRole('progressbar')).toBeVisible()
  await page.getByRole('slider').waitFor({ timeout: 60_000 })
  await expect(page.getByRole('slider')).toHaveValue(String(game.inputs.length))
})
