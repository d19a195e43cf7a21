import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { readEnglish } from './messages/catalogue.js'

const pages = readdirSync('docs', { recursive: true }).flatMap((name) =>
  name.endsWith('.md') ? `docs/${name}` : [],
)

const found = (path, pattern) =>
  Array.from(readFileSync(path, 'utf8').matchAll(pattern), ([, text]) => text)

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

function isBroken(page, link) {
  const [file, anchor] = link.split('#')
  const path = file ? join(dirname(page), file) : page
  if (!existsSync(path)) return true
  return anchor && !found(path, /^#+ (.+)/gm).some((heading) => anchorOf(heading) === anchor)
}

test.each(['README.md', 'CHANGELOG.md', ...pages])(
  'every link and picture in %s is there',
  (page) => {
    const links = found(page, /\]\((?!https:)(.+?)\)/g)
    expect(links.filter((link) => isBroken(page, link))).toEqual([])
  },
)

const plain = (text) => text.toLowerCase().replace(/[&…]/g, '').replace(/\s+/g, ' ')

test('bold, in a page for users, is for words that are in the app', () => {
  const words = plain(JSON.stringify([...readEnglish().values()]))
  const named = pages
    .filter((page) => !page.includes('developers'))
    .flatMap((page) => found(page, /\*\*([^*]+)\*\*/g))
  expect(named.filter((label) => !words.includes(`"${plain(label)}"`))).toEqual([])
})
