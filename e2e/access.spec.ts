import { CASES, expect, test } from './support/app'
import { expectAccessible, violationsOn } from './support/axe'
import { overflowsSideways } from './support/overflow'
import { announcement, button, playToTheEnd, type } from './support/table'
import { tour } from './support/tour'

for (const [theme, width, height] of [
  ['light', 1280, 830],
  ['dark', 800, 600],
]) {
  test(`axe finds nothing on any screen: ${theme}, ${width}×${height}`, async ({ app, page }) => {
    test.slow()
    await app.resize(width, height)
    await app.call('updateSettings', { theme })
    await expect(page.locator('body')).toHaveCSS(
      'background-color',
      theme === 'dark' ? 'rgb(29, 26, 23)' : 'rgb(251, 245, 232)',
    )
    await tour(app, async (screen) => {
      expect.soft(await violationsOn(page), screen).toEqual([])
      expect.soft(await overflowsSideways(page), screen).toBe(false)
    })
  })
}

test('axe finds a fault that is put on a screen it has already passed', async ({ page }) => {
  await expectAccessible(page)
  await page.getByRole('main').evaluate((main) => main.append(document.createElement('input')))
  expect(await violationsOn(page)).toContain('label: <input>')
})

test('no screen scrolls sideways at 200% zoom', async ({ app, page }) => {
  await app.resize(1280, 830, 2)
  await tour(app, async (screen) => expect.soft(await overflowsSideways(page), screen).toBe(false))
})

test('the app grows and shrinks with its window, and zoom still enlarges it', async ({
  app,
  page,
}) => {
  const textSize = () => page.evaluate(() => parseFloat(getComputedStyle(document.body).fontSize))
  for (const zoom of [1, 2]) {
    await app.resize(1920, 1000, zoom)
    await expect.poll(textSize).toBeGreaterThan(18)
    await app.resize(800, 600, zoom)
    await expect.poll(textSize).toBe(16)
  }
})

test('both games are played and reviewed by keyboard alone', async ({ app, page }) => {
  const { keyboard } = page
  const tabTo = async (control) => {
    for (let presses = 0; presses < 60; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) break
      await keyboard.press('Tab')
    }
    await expect(control).toBeFocused()
    await expect(control).toHaveCSS('outline-style', 'solid')
  }
  const use = async (control) => {
    await tabTo(control)
    await keyboard.press('Enter')
  }

  await app.call('updateSettings', { pace: 'instant' })
  for (const name of ['Pig', 'Duck']) {
    await tabTo(page.getByRole('checkbox', { name }))
    await keyboard.press('Space')
  }
  for (const title of ['Stuck in the Mud', 'Chance Race']) {
    if (title === 'Chance Race') {
      await use(page.getByRole('link', { name: 'Play', exact: true }))
      await tabTo(page.getByRole('radio', { name: 'Stuck in the Mud' }))
      await keyboard.press('ArrowRight')
    }
    await use(button(page, `Play ${title}`))
    await playToTheEnd(page, (_, label) => keyboard.press(label.startsWith('Odd') ? 'o' : 'Space'))
    await use(button(page, 'Review'))
    await expect(page.getByText('Who was winning')).toBeVisible()
    await keyboard.press('Home')
    await expect(announcement(page)).toContainText('goes first')
    await keyboard.press('ArrowRight')
    await expect(page.getByText(/^roll 1 of/)).toBeVisible()
    await use(button(page, 'Share'))
    await use(page.getByText('Other formats'))
    await use(button(page, 'Transcript'))
    await page.getByRole('textbox', { name: 'Transcript' }).waitFor()
    await keyboard.press('Escape')
    await expect(button(page, 'Share')).toBeFocused()
  }
  await keyboard.press('?')
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible()
})

for (const reducedMotion of ['no-preference', 'reduce']) {
  test(`a throw is announced once, with motion preference "${reducedMotion}"`, async ({
    app,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion })
    await app.show('game', await app.record({ ...CASES[0], inputs: [] }))
    await expect(announcement(page)).toContainText('goes first')
    await announcement(page).evaluate((region) => {
      window.seen = { heard: [], animations: 0 }
      new MutationObserver(() => window.seen.heard.push(region.textContent)).observe(region, {
        subtree: true,
        childList: true,
        characterData: true,
      })
      addEventListener('animationstart', () => window.seen.animations++)
    })
    await type(page, '13346')
    const { heard, animations } = await page.evaluate(() => window.seen)
    expect(heard).toEqual([expect.stringContaining('1 + 3 + 3 + 4 + 6 = 17')])
    expect(animations > 0).toBe(reducedMotion !== 'reduce')
  })
}

test('a throw can be entered by touch', async ({ app, page }) => {
  await app.show('game', await app.record({ ...CASES[1], inputs: [] }))
  const { x, y } = await button(page, '5').boundingBox()
  const session = await page.context().newCDPSession(page)
  await session.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 20, y: y + 20 }],
  })
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  await expect(announcement(page)).toContainText('0 + 5 = 5')
})
