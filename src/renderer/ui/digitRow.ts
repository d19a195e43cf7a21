import { on } from 'svelte/events'
import { unshiftedDigit } from '../state/keyboardLayouts'

/** An attachment for a field of numbers, in which the top row types digits on any layout. */
export function digitRow(input: HTMLInputElement): () => void {
  let pressed: KeyboardEvent | undefined

  // What was typed is swapped afterwards, so that the browser still sees the user change the field.
  function swap(event: Event) {
    const isTyped = event instanceof InputEvent && event.inputType === 'insertText'
    if (!isTyped || !pressed || event.data !== pressed.key) return
    const digit = pressed.shiftKey ? undefined : unshiftedDigit(pressed)
    const caret = input.selectionEnd ?? 0
    if (digit) input.setRangeText(digit, caret - pressed.key.length, caret, 'end')
  }

  const stops = [
    on(input, 'keydown', (event) => (pressed = event)),
    on(input, 'input', swap, { capture: true }),
  ]
  return () => stops.forEach((stop) => stop())
}
