import { saved } from './saved.svelte'

/** A field that takes only digits leaves the letters free for shortcuts. */
const TYPING =
  'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [data-digits])'

export const isInside = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null

/** The key, lower-cased, if this press can be a shortcut: fresh, alone and not part of typing. */
export function shortcutOf(event: KeyboardEvent, { repeats = false } = {}): string | null {
  const { key, repeat, ctrlKey, metaKey, altKey } = event
  if ((repeat && !repeats) || ctrlKey || metaKey || altKey || isInside(event, TYPING)) return null
  if (document.querySelector('dialog[open]')) return null
  const isLetter = key.length === 1 && key !== ' '
  return isLetter && !saved.settings.letterKeys ? null : key.toLowerCase()
}
