import { expect, test } from 'vitest'
import { keyOf, unshiftedDigit } from './keyboardLayouts'

test.each([
  ['Russian', 'щ', 'KeyO', 'o'],
  ['Ukrainian with Caps Lock', 'У', 'KeyE', 'e'],
  ['Arabic', 'خ', 'KeyO', 'o'],
  ['Arabic', '؟', 'Slash', '?'],
  ['Greek', 'ρ', 'KeyR', 'r'],
  ['Hindi', '\u093e', 'KeyE', 'e'],
  ['AZERTY', 'm', 'Semicolon', 'm'],
  ['AZERTY', ',', 'KeyM', ','],
  ['AZERTY', 'é', 'Digit2', 'é'],
  ['Dvorak', 'o', 'KeyS', 'o'],
  ['Dvorak', '.', 'KeyE', '.'],
  ['QWERTZ', 'Z', 'KeyY', 'z'],
  ['Turkish', 'ı', 'KeyI', 'i'],
  ['Turkish with Caps Lock', 'İ', 'Quote', 'i'],
  ['Turkish F', 'ğ', 'KeyE', 'ğ'],
  ['any layout', 'PageDown', 'PageDown', 'pagedown'],
])('in %s, %s on %s is %s', (_, key, code, meant) => expect(keyOf({ key, code })).toBe(meant))

test('a letter of the language’s own is taken as typed', () => {
  expect(keyOf({ key: 'Н', code: 'KeyY' }, ['н', 'п'])).toBe('н')
})

test.each([
  ['é', 'Digit2', '2'],
  ['-', 'Digit6', '6'],
  ['٣', 'Digit3', undefined],
  ['-', 'Minus', undefined],
])('%s on %s stands for the digit %s', (key, code, digit) => {
  expect(unshiftedDigit({ key, code })).toBe(digit)
})
