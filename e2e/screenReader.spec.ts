import { CASES, expect, test } from './support/app'
import { announcement, button, inputsOf, move, type } from './support/table'

const [MUD, RACE] = CASES

async function openAs(app, game, firstPlayer, inputs = []) {
  const gameId = await app.record({ ...game, inputs })
  const [playerId] = await app.seat(game.names)
  await app.call('updatePlayer', { playerId, ...firstPlayer })
  await app.show('game', gameId)
}

async function enter(page, faces) {
  await page.getByLabel('Numbers rolled').fill(faces)
  await page.keyboard.press('Enter')
}

/** Gives the name and state of each element at the moment it takes the focus, as it is spoken. */
async function watchFocus(page) {
  await page.evaluate(() => {
    window.focused = []
    addEventListener('focusin', ({ target }) =>
      window.focused.push({
        name: target.innerText.trim(),
        disabled: target.ariaDisabled === 'true',
      }),
    )
  })
  return () => page.evaluate(() => window.focused)
}

test('a sum is asked once, and its throw is told once, in sentences', async ({ app, page }) => {
  await openAs(app, MUD, { addsUp: true })
  await enter(page, '13466')
  await expect(page.getByLabel('How many points?')).toBeFocused()
  await move(page, () => page.keyboard.type('20\n'))
  await announcement(page).evaluate((region) => {
    window.heard = []
    new MutationObserver(() => window.heard.push(region.textContent)).observe(region, {
      subtree: true,
      childList: true,
      characterData: true,
    })
  })
  await type(page, '22552')
  expect(await page.evaluate(() => window.heard)).toEqual([
    expect.stringContaining('Olivia scored 20 this turn. 5 dice ended the turn.'),
  ])
})

test('each hop is counted, even after a miss', async ({ app, page }) => {
  await openAs(app, RACE, { addsUp: true })
  await enter(page, '4')
  await page.getByLabel('Which space').fill('3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('Not quite')
  await button(page, 'Hop').click()
  await expect(page.getByRole('alert')).toHaveText('1')
})

test('a call is not disabled when it takes the focus', async ({ app, page }) => {
  await app.show('game', await app.record({ ...RACE, inputs: [] }))
  const focused = await watchFocus(page)
  await type(page, '6')
  await expect.poll(focused).toContainEqual({ name: 'Odd', disabled: false })
})

test('the focus has somewhere to rest while a computer calls', async ({ app, page }) => {
  await openAs(app, RACE, { computer: true })
  const focused = await watchFocus(page)
  await type(page, '6')
  await expect.poll(focused).toContainEqual({ name: 'Joe is playing', disabled: false })
  await expect(page.getByLabel('Numbers rolled')).toBeFocused()
})

test('the ending tells its highlights and stickers, and its review says what it is', async ({
  app,
  page,
}) => {
  const inputs = inputsOf('11346 22222')
  await app.show('game', await app.record({ ...MUD, rules: { ...MUD.rules, turns: 1 }, inputs }))
  await type(page, '22222')
  await expect(page.getByRole('heading', { name: 'The game is over' })).toBeFocused()
  await expect(page.getByRole('main').locator('[aria-live]')).toHaveText(
    /Olivia: .+ for Olivia: Squeaky clean.+ Ned: .+ Today: Olivia 1 and Ned 0\./,
  )
  await button(page, 'Review').click()
  await expect(page.getByRole('heading', { name: 'Review of Stuck in the Mud' })).toBeFocused()
})

test('the note on a name is live only once something is typed', async ({ page }) => {
  await page.getByRole('checkbox', { name: 'Pig' }).check()
  await button(page, 'Name Pig').click()
  await expect(page.getByRole('textbox')).toHaveAccessibleDescription(/\w/)
  const live = page.getByRole('dialog').locator('[aria-live=polite]')
  await expect(live).toHaveCount(0)
  await page.keyboard.type('Mia')
  await expect(live).toHaveCount(1)
})
