import { AxeBuilder } from '@axe-core/playwright'
import { expect } from './app'

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa']

/**
 * Electron cannot open the extra page that axe's default mode needs. Every rule still runs, but
 * describing each element that passed would only take time.
 */
const axeOn = (page) =>
  new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] })

async function violationsBy(axe) {
  const { violations } = await axe.analyze()
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
}

/** Where the page, as it stands, falls short of WCAG. */
export const violationsOn = (page) => violationsBy(axeOn(page).withTags(WCAG_22_AA))

export const expectAccessible = async (page) => expect(await violationsOn(page)).toEqual([])

/** By axe's default rules, which also ask for such things as landmarks and headings in order. */
export const expectBestPractice = async (page, message?) =>
  expect(await violationsBy(axeOn(page)), message).toEqual([])
