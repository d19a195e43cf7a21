import { expect, test } from 'vitest'
import { t } from '@shared/messages'
import { LANGUAGE_TAGS } from '@shared/messages/languages'
import { speak } from '@shared/testing/speak'
import { guessesByKey } from './guessKeys'

/** What the keys of R, M and U type in the usual layouts of the languages in other scripts. */
const ON_OTHER_SHORTCUTS = [...'кьг', ...'قةع']

test.each(LANGUAGE_TAGS)('in %s, no guess’s key has another use', async (language) => {
  await speak(language)
  const [odd, even] = ['odd', 'even'].map((guess) =>
    t('race.callKey', { call: guess }).toLowerCase(),
  )
  const undo = t('table.undoKey').toLowerCase()
  const keys = [odd, even, undo, 'r', 'm', ...ON_OTHER_SHORTCUTS]
  expect(keys).toEqual([...new Set(keys)])
  // An accent would need a dead key, and Undo is found by its place on other scripts' layouts.
  expect(`${odd}${even}`.normalize('NFD')).toMatch(/^\p{L}{2}$/u)
  expect(undo).toMatch(/^(?![oe])[a-z]$/)
  expect(Object.fromEntries(guessesByKey())).toEqual({
    o: 'odd',
    e: 'even',
    [odd]: 'odd',
    [even]: 'even',
  })
})
