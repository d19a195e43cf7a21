// The user's pages in docs/, which are also the app's manual.
import { Marked, type Token } from 'marked'
import { link } from '../../state/navigation.svelte'

const FOLDER = '../../../../docs/'
const TEXTS = import.meta.glob<string>(['../../../../docs/*.md', '../../../../docs/lessons/*.md'], {
  query: '?raw',
  import: 'default',
  eager: true,
})
const PICTURES = import.meta.glob<string>('../../../../docs/images/*.png', {
  import: 'default',
  eager: true,
})

/** In reading order. */
export const PAGES = [
  'first-steps',
  'playing',
  'rules',
  'history',
  'players',
  'classes',
  'teaching',
  'lessons/one-turn',
  'lessons/more-dice',
  'lessons/change-a-rule',
  'lessons/getting-home',
  'lessons/fair-race',
  'lessons/knockout',
  'checking',
  'command',
  'languages',
  'data',
  'formats',
  'installing',
  'troubleshooting',
] as const

const textOf = (page: string) => TEXTS[`${FOLDER}${page}.md`] ?? ''

export const titleOf = (page: string): string => /^# (.+)/.exec(textOf(page))?.[1] ?? ''

/** As GitHub makes them, so that one link works in both places. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

export function htmlOf(page: string): string {
  function redirect(token: Token) {
    if (token.type !== 'link' && token.type !== 'image') return
    const { pathname, hash } = new URL(String(token.href), `file:///${page}.md`)
    const path = pathname.slice(1)
    token.href =
      token.type === 'image'
        ? PICTURES[FOLDER + path]
        : link('help', path.replace(/\.md$/, '') + hash)
  }

  return new Marked({
    walkTokens: redirect,
    renderer: {
      heading({ text, depth, tokens }) {
        return `<h${depth} id="${anchorOf(text)}" tabindex="-1">${this.parser.parseInline(tokens)}</h${depth}>`
      },
    },
  }).parse(textOf(page), { async: false })
}
