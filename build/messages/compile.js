// Compiles the message catalogue: parsed messages for the app, and their arguments for the types.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { TYPE } from '@formatjs/icu-messageformat-parser'
import { MESSAGES, partsOf, readEnglish, readTranslations, sourceFiles } from './catalogue.js'

/** @import { MessageFormatElement } from '@formatjs/icu-messageformat-parser' */

/**
 * Each argument's TypeScript type, by how it is used.
 * @param {MessageFormatElement[]} elements
 */
function argumentsOf(elements) {
  /** @type {Map<string, string>} */
  const types = new Map()
  for (const part of partsOf(elements)) {
    const { type } = part
    if (type === TYPE.argument && !types.has(part.value)) types.set(part.value, 'Text')
    if (type === TYPE.number || type === TYPE.plural) types.set(part.value, 'number')
    if (type === TYPE.date || type === TYPE.time) types.set(part.value, 'Date')
    if (type === TYPE.select) types.set(part.value, 'string | boolean')
  }
  return types
}

/**
 * Marks each argument that is shown bare with a `$`, so that the app can word it, and still hand the
 * same value to a `plural` as a number.
 * @param {string} _
 * @param {MessageFormatElement} part
 */
const markingText = (_, part) =>
  part?.type === TYPE.argument ? { ...part, value: `$${part.value}` } : part

/**
 * @param {string} name
 * @param {string} code
 */
const write = (name, code) => writeFileSync(join(MESSAGES, 'compiled', `${name}.ts`), code)

/**
 * Each animal's name in every language, which the page needs without loading them all.
 * @param {string[]} ids
 * @param {Map<string, MessageFormatElement[]>[]} catalogues
 */
function animalNames(ids, catalogues) {
  const names = ids
    .filter((id) => id.startsWith('animal.'))
    .map((id) => {
      const parts = catalogues.flatMap((messages) => messages.get(id) ?? [])
      return [id, parts.flatMap((part) => (part.type === TYPE.literal ? part.value : []))]
    })
  return JSON.stringify(Object.fromEntries(names))
}

export function compileMessages() {
  const [english, translations] = [readEnglish(), readTranslations()]
  const catalogues = new Map([['en', english], ...translations])
  mkdirSync(join(MESSAGES, 'compiled'), { recursive: true })

  const fields = Array.from(english.keys(), (id) => {
    // A translation may need a plural where English has none, and then the value must be a number.
    const uses = Array.from(catalogues.values(), (messages) => messages.get(id) ?? []).flat()
    const values = Array.from(argumentsOf(uses), ([name, type]) => `${name}: ${type}`)
    return `  '${id}': [${values.length > 0 ? `values: { ${values.join('; ')} }` : ''}]\n`
  })
  write('arguments', `export interface Arguments<Text> {\n${fields.join('')}}\n`)

  for (const [language, messages] of catalogues) {
    // V8 reads a large object sooner from JSON than from code.
    const parsed = JSON.stringify(JSON.stringify(Object.fromEntries(messages), markingText))
    write(language, `export default JSON.parse(${parsed}) as unknown\n`)
  }
  const names = animalNames([...english.keys()], [...catalogues.values()])
  write('animals', `export const IN_EVERY_LANGUAGE = ${names}\n`)
  const loaders = Array.from(
    translations.keys(),
    (tag) => `  '${tag}': () => import('./${tag}'),\n`,
  )
  write('translations', `export const TRANSLATIONS = {\n${loaders.join('')}}\n`)
}

/** @returns {import('vite').Plugin} */
export const messages = () => ({
  name: 'messages',
  config: compileMessages,
  buildStart() {
    for (const file of sourceFiles()) this.addWatchFile(file)
  },
  watchChange(file) {
    if (sourceFiles().includes(resolve(file))) compileMessages()
  },
})
