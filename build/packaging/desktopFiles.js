// What a Linux desktop reads about the app, in every language.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { IntlMessageFormat } from 'intl-messageformat'
import { readEnglish, readTranslations } from '../messages/catalogue.js'

/** Also the name of the files in linux/, and `desktopName` in package.json. */
export const APP_ID = 'app.mudlark.Mudlark'

const translations = readTranslations()
const english = readEnglish()

/** Electron-builder keeps the files of each language's regions too, such as en-GB and es-419. */
export const LANGUAGES = ['en', ...translations.keys()]

/**
 * A message in each language, by its POSIX locale. English has none.
 * @param {string} id
 */
const wordings = (id) =>
  Array.from(new Map([['', english], ...translations]), ([tag, messages]) => ({
    locale: tag.replace('-', '_'),
    words: String(new IntlMessageFormat(messages.get(id) ?? []).format()),
  }))

const WORDED_KEYS = {
  GenericName: 'desktop.genericName',
  Comment: 'desktop.summary',
  Keywords: 'desktop.keywords',
}

/** The desktop entry's words, for the AppImage's entry too. */
export const ENTRY_WORDS = Object.fromEntries(
  Object.entries(WORDED_KEYS).flatMap(([key, id]) =>
    wordings(id).map(({ locale, words }) => [locale ? `${key}[${locale}]` : key, words]),
  ),
)

/** @param {string} extension */
const template = (extension) =>
  readFileSync(join(import.meta.dirname, 'linux', `${APP_ID}.${extension}`), 'utf8')

export const desktopEntry = () =>
  Object.entries(ENTRY_WORDS).reduce(
    (entry, [key, words]) => `${entry}${key}=${words}\n`,
    template('desktop'),
  )

/**
 * Repeats, for each language, every element of a template that holds only a message's `{id}`.
 * @param {'metainfo' | 'mime'} name
 */
export const xmlFile = (name) =>
  template(`${name}.xml`).replace(/^( *)<(\w+)>\{(.+)\}<\/\2>\n/gm, (_, indent, element, id) =>
    wordings(id)
      .map(({ locale, words }) => {
        const text = words.replaceAll('&', '&amp;').replaceAll('<', '&lt;')
        return `${indent}<${element}${locale && ` xml:lang="${locale}"`}>${text}</${element}>\n`
      })
      .join(''),
  )
