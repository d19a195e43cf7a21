// Reads the messages: English, with its notes for translators, and each translation.
import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { parse } from '@formatjs/icu-messageformat-parser'

/** @import { MessageFormatElement } from '@formatjs/icu-messageformat-parser' */

export const MESSAGES = join(process.cwd(), 'src/shared/messages')

/** @param {string} folder */
const filesIn = (folder) =>
  readdirSync(join(MESSAGES, folder)).map((name) => join(MESSAGES, folder, name))

export const sourceFiles = () => [...filesIn('en'), ...filesIn('translations')]

/**
 * @param {string[]} files
 * @returns {Map<string, MessageFormatElement[]>}
 */
function parseFiles(files) {
  const messages = new Map()
  for (const file of files) {
    /** @type {Record<string, string | { defaultMessage: string }>} */
    const entries = JSON.parse(readFileSync(file, 'utf8'))
    for (const [id, entry] of Object.entries(entries)) {
      if (messages.has(id)) throw new Error(`The message ${id} stands twice.`)
      try {
        const message = typeof entry === 'string' ? entry : entry.defaultMessage
        messages.set(id, parse(message, { ignoreTag: true }))
      } catch (cause) {
        throw new Error(`The message ${id} in ${file} is not valid ICU.`, { cause })
      }
    }
  }
  return messages
}

export const readEnglish = () => parseFiles(filesIn('en'))

/** By language. */
export const readTranslations = () =>
  new Map(filesIn('translations').map((file) => [basename(file, '.json'), parseFiles([file])]))

/**
 * Every part of a message, those inside its options included.
 * @param {MessageFormatElement[]} elements
 * @returns {MessageFormatElement[]}
 */
export const partsOf = (elements) =>
  elements.flatMap((element) => [
    element,
    ...('options' in element ? Object.values(element.options) : []).flatMap(({ value }) =>
      partsOf(value),
    ),
  ])
