import { keyOf } from './keyboardLayouts'
import { saved } from './saved.svelte'

/** A field that takes only digits leaves the letters free for shortcuts. */
const TYPING =
  'textarea, select, input:not([type=radio], [type=checkbox], [type=range], [data-digits])'

export const isInside = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null

interface Options {
  repeats?: boolean
  /** Letters of the language's own script that are shortcuts, in lower case. */
  ownLetters?: string[]
}

/** The key, lower-cased, if this press can be a shortcut: fresh, alone and not part of typing. */
export function shortcutOf(event: KeyboardEvent, options: Options = {}): string | null {
  const { repeat, ctrlKey, metaKey, altKey } = event
  if ((repeat && !options.repeats) || metaKey || isInside(event, TYPING)) return null
  if (document.querySelector('dialog[open]')) return null
  const key = keyOf(event, options.ownLetters)
  // Some layouts need AltGr for a question mark, and on Windows Ctrl and Alt together are AltGr.
  const isAltGr = event.getModifierState('AltGraph') || (ctrlKey && altKey)
  if (isAltGr ? key !== '?' : ctrlKey || altKey) return null
  const isLetter = key.length === 1 && key !== ' '
  return isLetter && !saved.settings.letterKeys ? null : key
}

/** A capture listener that hides keys from the app while an input method is composing. */
export function leaveToInputMethod(event: KeyboardEvent): void {
  if (!event.isComposing) return
  event.stopPropagation()
  // These would also submit the form, or close its dialog.
  if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault()
}
