import { currentLocale, useLocale } from '@shared/messages'
import { directionOf, type Locale } from '@shared/messages/languages'

/** The language that the page is in. Words are not reactive, so what shows them is keyed on `tag`. */
class PageLanguage {
  tag = $state(currentLocale().language)

  async use(locale: Locale): Promise<void> {
    await useLocale(locale)
    const { language, formats } = currentLocale()
    Object.assign(document.documentElement, { lang: language, dir: directionOf(language) })
    document.documentElement.dataset.numerals = new Intl.NumberFormat(
      formats,
    ).resolvedOptions().numberingSystem
    this.tag = language
  }
}

export const language = new PageLanguage()
