import axeCore from 'axe-core'
import { expect } from './app'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

/** Axe's own Playwright wrapper loads it twice for every look, which costs more than the look. */
async function violationsBy(page, options?) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axeCore.source)
  return page.evaluate(async (options) => {
    // Every rule still runs, but describing each element that passed would only take time.
    const { violations } = await window.axe.run({ ...options, resultTypes: ['violations'] })
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  }, options)
}

/** Where the page, as it stands, falls short of WCAG. */
export const violationsOn = (page) => violationsBy(page, { runOnly: WCAG_22_AA })

export const expectAccessible = async (page) => expect(await violationsOn(page)).toEqual([])

/** By axe's default rules, which also ask for such things as landmarks and headings in order. */
export const expectBestPractice = async (page, message?) =>
  expect(await violationsBy(page), message).toEqual([])
