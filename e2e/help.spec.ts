import { readdirSync } from 'node:fs'
import { expect, test } from './support/app'
import { button } from './support/table'

test.use({ isStill: true })

test('the manual has every user page with its pictures, and its links lead within it', async ({
  app,
  page,
}) => {
  await app.menu('manual')
  const contents = page.getByRole('navigation', { name: 'Contents' }).getByRole('link')
  const article = page.getByRole('article')
  const files = ['docs', 'docs/lessons'].flatMap((folder) => readdirSync(folder))
  await expect(contents).toHaveCount(files.filter((name) => name.endsWith('.md')).length)
  const addresses = (links) =>
    links.evaluateAll((all) => all.map(({ hash }) => hash.split('%23')[0]))
  const pages = await addresses(contents)

  for (const title of await contents.allInnerTexts()) {
    await contents.getByText(title, { exact: true }).click()
    await expect(article.getByRole('heading', { level: 1 })).toHaveText(title)
    await article.locator('img').evaluateAll((all) => Promise.all(all.map((one) => one.decode())))
    expect(pages, title).toEqual(expect.arrayContaining(await addresses(article.getByRole('link'))))
  }

  await article.getByRole('link', { name: 'restore a backup' }).click()
  await expect(page.getByRole('heading', { name: 'Go back to a backup' })).toBeFocused()
  await expect(page.getByRole('heading', { name: 'Go back to a backup' })).toBeInViewport()
})

test('How to play leads to the page about the screen on show', async ({ app, page }) => {
  await app.show('lab')
  await button(page, 'How to play').click()
  await page.getByRole('link', { name: 'Manual' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Teaching with the Lab')
  await expect(page.getByRole('dialog')).toHaveCount(0)
})
