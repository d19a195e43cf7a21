import { expect } from './app'

/** A call ignores presses for a moment after it appears. */
const notBusy = (page) => page.locator(':not([aria-busy=true])')

export const button = (page, name) =>
  page.getByRole('button', { name, exact: true }).and(notBusy(page))
export const rollButton = (page) => page.getByRole('button', { name: /^Roll for/ })
export const announcement = (page) => page.getByRole('main').getByRole('status')
/** Opens the menu of a row of History, and gives one of its buttons. */
export async function inRowMenu(page, name, row = 0) {
  await button(page, 'More for this game').nth(row).click()
  return button(page, name)
}
export const gameIdOf = (page) => page.url().split('/').at(-1)

export const atTheTable = (page) => page.getByRole('list', { name: 'Scores' })

/** `36245` is a throw, and `odd` a call. */
export const inputsOf = (text) =>
  text
    .split(' ')
    .map((word) => (/\d/.test(word) ? { faces: [...word].map(Number) } : { guess: word }))

/** Sets a game up through the form. */
export async function setUp(page, { title, names, realDice = false, starter = undefined }) {
  await page.getByRole('link', { name: 'Play', exact: true }).click()
  await page.getByRole('radio', { name: title }).check()
  const chosen = page.getByRole('checkbox', { checked: true })
  while ((await chosen.count()) > 0) await chosen.first().click()
  for (const [seat, name] of names.entries()) {
    const animal = ['Pig', 'Duck', 'Frog', 'Fox', 'Cat', 'Owl'][seat]
    await button(page, 'More').click()
    await page.getByRole('dialog').getByRole('checkbox', { name: animal, exact: true }).check()
    await button(page, 'Done').click()
    await button(page, `Name ${animal}`).click()
    await page.getByRole('textbox').fill(name)
    await button(page, 'Done').click()
    await page.getByRole('dialog').waitFor({ state: 'detached' })
  }
  await page.getByRole('button', { name: /^Options/ }).click()
  await page.getByRole('radio', { name: realDice ? 'Real dice' : 'The app’s dice' }).check()
  if (starter) await page.getByLabel('Who goes first').selectOption({ label: starter })
  await button(page, 'Done').click()
  await button(page, `Play ${title}`).click()
  await page.waitForURL(/#\/game\//)
}

/** Does something at the table, and waits until its result has been announced. */
export async function move(page, act) {
  const said = await announcement(page).locator('p').elementHandle()
  await act()
  await page.waitForFunction((said) => !said.isConnected, said)
}

export const type = (page, text) =>
  move(page, async () => {
    await page.getByLabel('Numbers rolled').fill(text)
    await page.keyboard.press('Enter')
  })

/** Plays with the app's dice until the game is over, by whatever `press` does. */
export async function playToTheEnd(page, press = (control) => control.click()) {
  const next = page
    .getByRole('button', { name: /^(Roll for .*|Odd|Play again)$/, disabled: false })
    .and(notBusy(page))
  for (;;) {
    await expect(next).toBeVisible()
    const label = (await next.innerText()).trim()
    if (label.includes('Play again')) return
    await move(page, () => press(next, label))
  }
}
