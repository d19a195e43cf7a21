import { CASES, expect, test } from './support/app'
import { announcement, button, gameIdOf, rollButton, type } from './support/table'

const [MUD] = CASES

test('nothing gives a throw away while it tumbles, and a press finishes it', async ({
  app,
  page,
}) => {
  const gameId = await app.record({ ...MUD, inputs: MUD.inputs.slice(0, 2) })
  await app.show('game', gameId)
  await page.getByLabel('Numbers rolled').fill('46')
  // With the page's clock stopped, only the press can end the animation.
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  const before = await page.getByRole('region', { name: 'Who will win?' }).innerText()
  await page.keyboard.press('Enter')
  await page.clock.runFor(10)
  await expect(page.getByText('Olivia rolls 2 dice…')).toBeVisible()
  expect(await app.inputsOf(gameId)).toHaveLength(3)
  await expect(announcement(page)).not.toContainText('10 points')
  expect(await page.getByRole('region', { name: 'Who will win?' }).innerText()).toBe(before)

  await page.mouse.click(200, 300)
  await expect(announcement(page)).toContainText('4 + 6 = 10 points!')
})

test('"Finish my turn for me" stops at the end of the turn', async ({ app, page }) => {
  await app.call('updateSettings', { pace: 'instant' })
  const gameId = await app.record({ ...MUD, dice: 'app', inputs: [] })
  await app.show('game', gameId)
  await button(page, 'More').click()
  await button(page, 'Finish my turn for me').click()
  await expect(button(page, 'Roll for Ned')).toBeEnabled()
  await page.waitForTimeout(500)
  expect((await app.call('openGame', { gameId })).frames.at(-1).event).toMatchObject({
    seat: 0,
    endsTurn: true,
  })
})

test('a computer plays by itself, and only in its own game', async ({ app, page }) => {
  await app.seat(['Olivia'])
  await page.getByRole('checkbox', { name: 'Olivia' }).waitFor()
  for (const name of ['Robot', 'Olivia']) await page.getByRole('checkbox', { name }).check()
  await page.getByRole('radio', { name: 'Chance Race' }).check()
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await button(page, 'Play Chance Race').click()
  await expect(page.getByRole('list', { name: 'Scores' })).toContainText('(robot)')
  const robots = gameIdOf(page)

  const other = await app.record({ ...MUD, dice: 'app', inputs: [] })
  await app.show('game', other)
  await expect(rollButton(page)).toBeVisible()
  await page.clock.runFor(10_000)
  expect([await app.inputsOf(robots), await app.inputsOf(other)]).toEqual([[], []])

  await page.clock.resume()
  await app.call('updateSettings', { pace: 'instant' })
  await app.show('game', robots)
  await expect(announcement(page)).toContainText('Now it’s Olivia’s turn')
})

test('a best turn is celebrated with its true rarity', async ({ app, page }) => {
  await app.record(MUD)
  await app.show(
    'game',
    await app.record({ ...MUD, inputs: [{ faces: [6, 6, 6, 6, 6] }, { faces: [4, 4, 4, 4, 4] }] }),
  )
  await type(page, '22222')
  const { shares } = await app.call('exactOutcome', { ...MUD, seats: 2, measure: 'turnScore' })
  const inHundred = Math.round(shares.slice(50).reduce((a, b) => a + b) * 100)
  await expect(announcement(page)).toContainText(
    `Olivia’s best turn ever! About ${inHundred} turns in 100 score this much.`,
  )
})

test('the chances never round an open game shut, and can be hidden', async ({ app, page }) => {
  await app.show(
    'game',
    await app.record({ ...MUD, inputs: Array(12).fill({ faces: [6, 6, 6, 6, 6] }) }),
  )
  const chances = page.getByRole('region', { name: 'Who will win?' })
  await expect(chances).toContainText(/Olivia\s*>99%.*Ned\s*<1%/s)
  await button(page, 'More').click()
  await page.getByRole('checkbox', { name: 'Who will win?' }).uncheck()
  await expect(chances).toHaveCount(0)
})

test('a throw makes sound until M mutes it, and a resting table comes to a stop', async ({
  app,
  page,
}) => {
  await page.clock.install()
  await app.show('game', await app.record({ ...MUD, inputs: [] }))
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype
    window.tones = 0
    OscillatorNode.prototype.start = function (when) {
      window.tones++
      start.call(this, when)
    }
  })
  await type(page, '11111')
  const tones = await page.evaluate(() => window.tones)
  expect(tones).toBeGreaterThan(0)
  await page.keyboard.press('m')
  await expect(button(page, 'Turn sound on')).toBeVisible()
  await type(page, '11112')
  expect(await page.evaluate(() => window.tones)).toBe(tones)
  const running = () => page.evaluate(() => document.getAnimations().length)
  await page.clock.runFor(30_000)
  await expect.poll(running).toBe(0)
  await page.clock.runFor(600_000)
  expect(await running()).toBe(0)
})
