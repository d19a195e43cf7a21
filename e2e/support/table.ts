import { expect } from './app'

export const button = (page, name) => page.getByRole('button', { name, exact: true })
export const rollButton = (page) => page.getByRole('button', { name: /^Roll for/ })
export const announcement = (page) => page.getByRole('main').getByRole('status')
export const gameIdOf = (page) => page.url().split('/').at(-1)

/** Sets a game up through the form. */
export async function setUp(page, { title, names, realDice = false, starter = undefined }) {
  await page.getByRole('link', { name: 'Play', exact: true }).click()
  await page.getByRole('radio', { name: title }).check()
  for (const [seat, name] of names.entries()) {
    await page.getByRole('textbox', { name: `Player ${seat + 1}` }).fill(name)
  }
  if (realDice) await page.getByRole('radio', { name: 'Our own dice' }).check()
  if (starter) await page.getByLabel('Who starts').selectOption({ label: starter })
  await button(page, `Play ${title}`).click()
  await page.getByRole('combobox', { name: 'Pace' }).waitFor()
}

/** Does something at the table, and waits until its result has been announced. */
export async function move(page, act) {
  const said = await announcement(page).locator('p').elementHandle()
  await act()
  await page.waitForFunction((said) => !said.isConnected, said)
}

export const type = (page, text) =>
  move(page, async () => {
    await page.getByLabel('Faces thrown').fill(text)
    await page.keyboard.press('Enter')
  })

/** Plays with the app's dice until the game is over, by whatever `press` does. */
export async function playToTheEnd(page, press = (control) => control.click()) {
  const next = page.getByRole('button', { name: /^(Roll for .*|Odd|Rematch)$/, disabled: false })
  for (;;) {
    await expect(next).toBeVisible()
    const label = await next.innerText()
    if (label.startsWith('Rematch')) return
    await move(page, () => press(next, label))
  }
}
