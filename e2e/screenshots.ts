import { test } from './support/app'
import { tour } from './support/tour'

const IN_THE_DOCS = ['mud', 'race', 'review', 'lab']

// Every screen goes to test-results, to be looked over. A few go to the docs.
test('screenshots', async ({ app, page }, { outputDir }) => {
  await app.resize(1280, 830)
  await app.call('updateSettings', { theme: 'light' })
  await tour(app, async (name) => {
    await page.mouse.move(0, 0)
    const folder = IN_THE_DOCS.includes(name) ? 'docs/images' : outputDir
    await page.screenshot({ path: `${folder}/${name}.png`, animations: 'disabled' })
  })
})
