import { expect, test } from 'vitest'
import { chooseVoice } from './chooseVoice'

const voice = (name, lang, more = {}) => ({ name, lang, localService: true, ...more })
const choose = (voices, ...locales) => chooseVoice(voices, 'en', locales)?.name

const ACCENTS = [voice('Anna', 'de-CH'), voice('Sam', 'en-US'), voice('Dan', 'en_gb')]

test('prefers the accent that the user lists first', () => {
  expect(choose(ACCENTS, 'en-GB', 'en-US')).toBe('Dan')
  expect(choose(ACCENTS, 'en-NZ', 'en-US', 'en-GB')).toBe('Sam')
})

test('keeps to the language of the page', () => {
  expect(choose(ACCENTS, 'de-CH', 'c')).toBe('Sam')
  expect(choose([voice('Anna', 'de-CH'), voice('Old', 'enm')], 'de-CH')).toBeUndefined()
})

test('takes the default, unless another voice has an accent of the user and it has none', () => {
  const voices = [...ACCENTS, voice('Karen', 'en-AU', { default: true })]
  expect(choose(voices, 'en-GB', 'en-AU')).toBe('Karen')
  expect(choose(voices, 'fr')).toBe('Karen')
  expect(choose(voices, 'en-GB')).toBe('Dan')
})

test.each([
  voice('Online', 'en-GB', { localService: false, default: true }),
  voice('English (Great Britain)+Robosoft', 'en-GB'),
  voice('Bad News', 'en-GB'),
])('never takes $name', (unfit) => {
  expect(choose([unfit, voice('Sam', 'en-US')], 'en-GB')).toBe('Sam')
  expect(choose([unfit], 'en-GB')).toBeUndefined()
})
