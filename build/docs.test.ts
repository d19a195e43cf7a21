import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'

const pages = readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []))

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
