import { t, useLocale } from '../../src/shared/messages'
import { localeFor } from '../../src/shared/messages/languages'

/** The app's own `t`, set to the language that the app is in. */
export async function wordsOf(app) {
  const { language } = await app.call('getSettings')
  await useLocale(localeFor(language, await app.call('systemLocale')))
  return t
}
