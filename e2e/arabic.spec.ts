import { join } from 'node:path'
import { CASES, expect, test } from './support/app'
import { overflowsSideways } from './support/overflow'
import { readPdf } from './support/pdf'
import { tour } from './support/tour'

test.skip(process.platform !== 'linux', 'Only Linux takes its region from the environment.')

async function launchIn(app, system) {
  app.env = { LANGUAGE: system, LANG: `${system}.UTF-8`, LC_ALL: '' }
  await app.launch()
  await app.resize(800, 600)
  return app.page
}

/** What is shown or spoken with a Western digit, but for English, names, paths, versions and code. */
const westernDigitsOn = (page) =>
  page.evaluate(() => {
    const TECHNICAL = /\S*[A-Za-z]\S*|\d+\.\d+\.\d+|\[[\d, ]+\]|«[\d ]+»/g
    const SPOKEN = ['aria-label', 'aria-valuetext', 'title', 'placeholder']
    return [...document.querySelectorAll('body *:not([lang=en], [lang=en] *)')]
      .flatMap((element) => [
        ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
        ...SPOKEN.map((name) => element.getAttribute(name) ?? ''),
        element.matches('ol > li') && getComputedStyle(element).listStyleType === 'decimal'
          ? `1. ${element.textContent}`
          : '',
      ])
      .filter((text) => /\d/.test(text.replace(TECHNICAL, '')))
  })

async function middleOf(locator) {
  const { x, width } = await locator.boundingBox()
  return x + width / 2
}

test('in Egypt, every screen fits a small window and has Arabic-Indic digits', async ({
  unlaunched: app,
}) => {
  test.slow()
  const page = await launchIn(app, 'ar_EG')
  await tour(app, async (screen) => {
    expect.soft(await overflowsSideways(page), screen).toBe(false)
    expect.soft(await westernDigitsOn(page), screen).toEqual([])
  })

  // The fullest sheet, which taller lines could push onto a second page.
  const path = join(app.scratch, 'chart.pdf')
  await app.choose(path)
  await app.call('savePdf', { sheet: 'classChart', kind: 'mud', rules: CASES[0].rules })
  expect(readPdf(path).pages).toBe(1)
})

for (const [system, sumWay, stone] of [
  ['ar_EG', -1, '٥'],
  ['ar_MA', 1, '5'],
]) {
  test(`in ${system}, a racer hops leftwards, and a sum runs as its digits do`, async ({
    unlaunched: app,
  }) => {
    const page = await launchIn(app, system)
    const [mud, race] = CASES
    await app.show('game', await app.record({ ...race, inputs: [] }))
    const racer = page.locator('.racer').first()
    const start = await middleOf(racer)
    await page.getByRole('textbox').fill('5')
    await page.keyboard.press('Enter')
    const fifth = page.locator('.board text').getByText(stone, { exact: true }).first()
    await expect.poll(() => middleOf(racer)).toBeCloseTo(await middleOf(fifth), -1)
    expect(await middleOf(racer)).toBeLessThan(start)

    await app.show('game', await app.record({ ...mud, inputs: [{ faces: [1, 3, 3, 4, 6] }] }))
    const die = (index) => middleOf(page.locator('.place').nth(index))
    const [first, last] = [await die(0), await die(4)]
    expect(Math.sign(last - first)).toBe(sumWay)
    // The total follows the last die, or is under the dice where the thrower stands in its way.
    const [total, lastDie] = [page.locator('.total'), page.locator('.place').nth(4)]
    if (sumWay < 0) expect(await middleOf(total)).toBeLessThan(last)
    else expect((await total.boundingBox()).y).toBeGreaterThan((await lastDie.boundingBox()).y)
  })
}
