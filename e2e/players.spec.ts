import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { binned } from '../src/shared/testing/binned'
import { CASES, examplePath, expect, test } from './support/app'
import { announcement, button } from './support/table'

test.use({ isStill: true })

const [MUD] = CASES

test('a computer can be made a person, and back', async ({ app, page }) => {
  await app.show('player', (await app.call('createPlayer', { name: 'Noah', computer: true })).id)
  const players = expect.poll(() => app.call('listPlayers'))
  await page.getByLabel('Robot player').uncheck()
  await players.toMatchObject([{ computer: false, token: 'pig' }])
  await page.getByLabel('Robot player').check()
  await players.toMatchObject([{ computer: true, token: 'robot' }])
})

test('a merge marks computers, forgets a cancelled choice, and names the game in its way', async ({
  app,
  page,
}) => {
  await app.record(MUD)
  await app.call('createPlayer', { name: 'Joe', computer: true })
  await app.show('player', (await app.seat(['Olivia']))[0])
  const into = page.getByLabel('Merge into')
  await button(page, 'Merge').click()
  await into.selectOption({ label: 'Joe (robot)' })
  await button(page, 'Cancel').click()
  await button(page, 'Merge').click()
  await expect(into).toHaveValue('')
  await into.selectOption({ label: 'Ned' })
  await page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click()
  await expect(page.getByRole('alert')).toContainText(/Stuck in the Mud on .+ \d{4}/)
  await button(page, 'Cancel').click()

  await app.choose(examplePath('classic.mudlark'))
  await app.menu('import')
  await expect(button(page, 'Merge into Joe (robot)')).toBeVisible()
})

test('History’s filter follows a merge, and lets a deleted player go', async ({ app, page }) => {
  for (const name of ['Olivia', 'Liv', 'Joe']) await app.record({ ...MUD, names: [name, 'Ned'] })
  const [playerId, intoId] = await app.seat(['Liv', 'Olivia'])
  await app.show('history')
  await button(page, 'More filters').click()
  const filter = page.getByRole('combobox', { name: 'Player' })
  await filter.selectOption({ label: 'Liv' })
  await expect(announcement(page)).toHaveText('1 game')

  await app.call('mergePlayers', { playerId, intoId })
  await expect(filter).toHaveValue(intoId)
  await expect(announcement(page)).toHaveText('2 games')
  await app.call('moveToBin', binned('player', intoId))
  await expect(announcement(page)).toHaveText('3 games')
  await expect(button(page, 'Clear filters')).toHaveCount(0)
})

test('the dice check says how rare such uneven dice are', async ({ app, page }) => {
  // Eighteen 1s and six of each other face make a chi-square of 15.
  const faces = [...Array(18).fill(1), ...[2, 3, 4, 5, 6].flatMap((face) => Array(6).fill(face))]
  const rules = { ...MUD.rules, dice: 1, stuckFaces: [6], turns: 10 }
  await app.record({ ...MUD, rules, inputs: faces.map((face) => ({ faces: [face] })) })
  await app.show('lab', 'dice')
  await expect(page.getByText('a little uneven')).toContainText('about 1 time in 100.')
  await expect(page.getByText('Outside the band: 1.')).toBeVisible()
  await expect(page.getByRole('figure')).toHaveCount(1)
})

test('a choice does not flick back while the one before it is saved', async ({ app, page }) => {
  const pressTwice = (name, attribute) =>
    button(page, name).evaluate(async (control, attribute) => {
      const states = []
      new MutationObserver(() => states.push(control.getAttribute(attribute))).observe(control, {
        attributeFilter: [attribute],
      })
      for (let press = 0; press < 2; press++) {
        control.click()
        await new Promise((resolve) => window.mudlark.onEvent(resolve))
      }
      await window.mudlark.getSettings()
      return states
    }, attribute)

  expect(await pressTwice('Turn sound off', 'aria-label')).toEqual([
    'Turn sound on',
    'Turn sound off',
  ])
  await app.show('review', await app.record(MUD))
  expect(await pressTwice('Star this game', 'aria-pressed')).toEqual(['true', 'false'])
})

test('a choice that could not be saved goes back', async ({ app, page }) => {
  const [playerId] = await app.seat(['Olivia'])
  const profiles = join(app.folder, 'profiles.json')
  rmSync(profiles)
  mkdirSync(join(profiles, 'in the way'), { recursive: true })
  const refused = async (control) => {
    await control.click()
    await expect(page.getByLabel('Messages')).not.toHaveText('')
    await expect(control).not.toBeChecked()
  }

  await app.show('settings')
  await refused(page.getByRole('radio', { name: 'Quick' }))
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked()
  await refused(page.getByRole('checkbox', { name: 'Mute' }))
  const volume = await page.getByLabel(/^Volume/).inputValue()
  await page.getByLabel(/^Volume/).fill('0.1')
  await expect(page.getByLabel(/^Volume/)).toHaveValue(volume)

  await app.show('player', playerId)
  await refused(page.getByRole('radio', { name: 'Add the dice' }))
  await refused(page.getByLabel('Robot player'))

  await app.show('play')
  await page.getByRole('checkbox', { name: 'Olivia' }).check()
  await page.getByRole('button', { name: /^Maths practice/ }).click()
  await refused(page.getByRole('radio', { name: 'Count the spots' }))
})
