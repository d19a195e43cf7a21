import { CASES, expect } from './support/app'
import { button, type } from './support/table'
import { test } from './support/speech'

const GREETING = 'Hello! I will read to you.'
/** Allows for the system to list its voices, or to show that it has none. */
const LISTING = { timeout: 30_000 }

const readAloud = (page) => page.getByRole('checkbox', { name: 'Read aloud' })
const isSpeaking = (page) => page.evaluate(() => speechSynthesis.speaking)

test.beforeEach(({ app }) => app.show('settings'))

test('switching on unmutes and speaks in a plain voice', async ({ app, page, speech }) => {
  const mute = page.getByRole('checkbox', { name: 'Mute' })
  await mute.check()
  expect(speech.commands()).toEqual([])

  await readAloud(page).check()
  await expect(mute).not.toBeChecked()
  await expect.poll(speech.loudness, LISTING).toBeGreaterThan(0.05)
  expect(speech.heard()).toEqual([GREETING])
  expect(speech.commands()).toContainEqual(expect.stringMatching(/SYNTHESIS_VOICE ENGLISH[^+]*$/))
  expect(await app.call('getSettings')).toMatchObject({ readAloud: true, muted: false })
})

test('the voice follows the language', async ({ app, page, speech }) => {
  await readAloud(page).check()
  await expect.poll(speech.heard, LISTING).toEqual([GREETING])
  await app.call('updateSettings', { language: 'zh-CN', readAloud: false })
  await page.getByRole('checkbox', { name: '朗读' }).check()
  await expect.poll(speech.heard, LISTING).toEqual([GREETING, expect.stringContaining('你好')])
  expect(speech.commands()).toContainEqual(expect.stringMatching(/SYNTHESIS_VOICE .*MANDARIN/))
})

const INTERRUPTIONS = {
  'a key': ({ page }) => page.keyboard.press('Shift'),
  'a click': ({ page }) => page.getByRole('heading', { name: 'Settings' }).click(),
  'leaving the screen': (app) => app.show('history'),
  async muting(app) {
    await app.call('updateSettings', { muted: true })
    await expect(app.page.getByRole('checkbox', { name: 'Mute' })).toBeChecked()
  },
  async 'switching off'(app) {
    await app.call('updateSettings', { readAloud: false })
    await expect(readAloud(app.page)).not.toBeChecked()
  },
}

test('speech is cut short by each kind of interruption', async ({ app, page, speech }) => {
  speech.stall()
  const greetings = []
  for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
    await test.step(name, async () => {
      await app.show('settings')
      await readAloud(page).uncheck()
      await readAloud(page).check()
      greetings.push(GREETING)
      await expect.poll(speech.heard, LISTING).toEqual(greetings)
      expect(await isSpeaking(page)).toBe(true)
      expect(speech.commands().at(-1)).not.toBe('STOP SELF')

      await interrupt(app)
      expect(await isSpeaking(page)).toBe(false)
      await expect.poll(() => speech.commands().at(-1)).toBe('STOP SELF')
    })
  }
})

test('with no voice, it says how to get one and switches off', async ({ app, page, speech }) => {
  await speech.stop()
  await readAloud(page).check()
  await expect(page.getByText('Install the packages speech-dispatcher')).toBeVisible(LISTING)
  await expect(readAloud(page)).not.toBeChecked()
  expect(await app.call('getSettings')).toMatchObject({ readAloud: false })
})

test('at the table it says whose turn it is, the sum, and what happened', async ({
  app,
  page,
  speech,
}) => {
  const gameId = await app.record({ ...CASES[0], inputs: CASES[0].inputs.slice(0, 5) })
  await app.call('updatePlayer', { playerId: (await app.seat(['Ned']))[0], addsUp: true })
  await app.show('game', gameId)
  await button(page, 'Read aloud').click()
  const hears = (words) => expect.poll(() => speech.heard().at(-1), LISTING).toContain(words)
  await hears('It’s Ned’s turn.')
  await type(page, '22246')
  await hears('Splat! three dice are stuck.')
  await page.keyboard.type('46\n')
  await hears('What do four and six make?')
  await page.keyboard.type('10\n')
  await hears('four and six make ten.')
})

test('a computer waits for the voice', async ({ app, page, speech }) => {
  await app.call('createPlayer', { name: 'Robot', computer: true })
  await app.call('updateSettings', { pace: 'instant', readAloud: true })
  const gameId = await app.record({ ...CASES[0], names: ['Robot', 'Ned'], dice: 'app', inputs: [] })
  speech.stall()
  await app.show('game', gameId)
  await expect.poll(speech.heard, LISTING).toEqual(['It’s Robot’s turn. Roll the dice!'])
  await page.waitForTimeout(1_000)
  expect(await app.inputsOf(gameId)).toEqual([])
  speech.resume()
  await expect.poll(() => app.inputsOf(gameId)).not.toEqual([])
})

test('the slider does not claim the voice, and leaves it alone', async ({ app, page, speech }) => {
  await page.getByRole('slider', { name: 'Volume of sound effects' }).fill('0')
  await readAloud(page).check()
  await expect.poll(speech.loudness, LISTING).toBeGreaterThan(0.05)
  expect(await app.call('getSettings')).toMatchObject({ volume: 0 })
})

test.describe('with voices but no sound', () => {
  test.use({ audioOutput: 'pulse' })

  test('it says why and switches off, and the app can still quit', async ({
    app,
    page,
    speech,
  }) => {
    // The third sentence blocks one of main's threads for good.
    for (const count of [1, 2]) {
      await readAloud(page).check()
      await expect.poll(speech.heard, LISTING).toHaveLength(count)
      await readAloud(page).uncheck()
    }
    await readAloud(page).check()
    await expect(page.getByText('the voice could not be played')).toBeVisible(LISTING)
    await expect(readAloud(page)).not.toBeChecked()

    const gameId = await app.record(CASES[0])
    await app.quit()
    await app.launch()
    expect(await app.inputsOf(gameId)).toHaveLength(CASES[0].inputs.length)
  })
})
