import { onTestFinished } from 'vitest'
import { currentLocale, useLocale } from '../messages'
import { localeFor } from '../messages/languages'

/** Changes the language until the test ends. */
export function speak(language, country = '') {
  const before = currentLocale()
  onTestFinished(() => useLocale(before))
  return useLocale(localeFor(language, { languages: [], country }))
}
