import { onTestFinished } from 'vitest'
import { localeFor } from '../languages'
import { currentLocale, useLocale } from '../messages'

/** Changes the language until the test ends. */
export function speak(language, country = '') {
  const before = currentLocale()
  onTestFinished(() => useLocale(before))
  return useLocale(localeFor(language, { languages: [], country }))
}
