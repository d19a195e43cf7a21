// Compiles the message catalogue: parsed messages for the app, and their arguments for the types.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parse, TYPE } from '@formatjs/icu-messageformat-parser'

/** @import { MessageFormatElement } from '@formatjs/icu-messageformat-parser' */

const SOURCE = resolve('src/shared/messages/en')
const COMPILED = resolve('src/shared/messages/compiled')

const sourceFiles = () => readdirSync(SOURCE).map((name) => join(SOURCE, name))

/** @returns {Map<string, MessageFormatElement[]>} */
function parseCatalogue() {
  const messages = new Map()
  for (const file of sourceFiles()) {
    /** @type {Record<string, { defaultMessage: string }>} */
    const entries = JSON.parse(readFileSync(file, 'utf8'))
    for (const [id, { defaultMessage }] of Object.entries(entries)) {
      if (messages.has(id)) throw new Error(`The message ${id} stands twice.`)
      try {
        messages.set(id, parse(defaultMessage, { ignoreTag: true }))
      } catch (cause) {
        throw new Error(`The message ${id} is not valid ICU.`, { cause })
      }
    }
  }
  return messages
}

/**
 * Each argument's TypeScript type, by how the message uses it.
 * @param {MessageFormatElement[]} elements
 * @param {Map<string, string>} types
 */
function argumentsOf(elements, types = new Map()) {
  for (const element of elements) {
    const { type } = element
    if (type === TYPE.argument && !types.has(element.value)) types.set(element.value, 'Text')
    if (type === TYPE.number || type === TYPE.plural) types.set(element.value, 'number')
    if (type === TYPE.date || type === TYPE.time) types.set(element.value, 'Date')
    if (type === TYPE.select) types.set(element.value, 'string | boolean')
    if (type === TYPE.select || type === TYPE.plural) {
      for (const option of Object.values(element.options)) argumentsOf(option.value, types)
    }
  }
  return types
}

export function compileMessages() {
  const messages = parseCatalogue()
  const lines = Array.from(messages, ([id, elements]) => {
    const fields = Array.from(argumentsOf(elements), ([name, type]) => `${name}: ${type}`)
    return `  '${id}': [${fields.length > 0 ? `values: { ${fields.join('; ')} }` : ''}]\n`
  })
  const parsed = JSON.stringify(JSON.stringify(Object.fromEntries(messages)))
  mkdirSync(COMPILED, { recursive: true })
  writeFileSync(
    join(COMPILED, 'arguments.ts'),
    `import type { Text } from '../phrase'\n\nexport interface Arguments {\n${lines.join('')}}\n`,
  )
  // V8 reads a large object sooner from JSON than from code.
  writeFileSync(join(COMPILED, 'en.ts'), `export default JSON.parse(${parsed}) as unknown\n`)
}

/** @returns {import('vite').Plugin} */
export const messages = () => ({
  name: 'messages',
  config: compileMessages,
  buildStart() {
    for (const file of sourceFiles()) this.addWatchFile(file)
  },
  watchChange(file) {
    if (resolve(file).startsWith(SOURCE)) compileMessages()
  },
})
