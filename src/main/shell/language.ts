import { app } from 'electron'
import { useLocale } from '@shared/messages'
import { localeFor, type SystemLocale } from '@shared/messages/languages'
import type { Settings } from '@shared/model/settings'

/** Chromium's `--lang` switch goes before the system's own list. */
export const systemLocale = (): SystemLocale => ({
  languages: [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()].filter(
    Boolean,
  ),
  country: app.getLocaleCountryCode(),
})

/** Sets the language of main's own words: refusals, menus and dialogs. */
export const useLanguage = (choice: Settings['language']): Promise<void> =>
  useLocale(localeFor(choice, systemLocale()))
