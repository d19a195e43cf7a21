// What can be wrong with a message, short of its meaning.
import { TYPE } from '@formatjs/icu-messageformat-parser'
import { partsOf } from './catalogue.js'

/** @import { MessageFormatElement as Element } from '@formatjs/icu-messageformat-parser' */

/** Enough to meet every form but the one that French, Spanish and Portuguese keep for millions. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count)

/** @param {Element[]} message */
const namesIn = (message) =>
  partsOf(message).flatMap((part) =>
    part.type !== TYPE.literal && 'value' in part ? part.value : [],
  )

/** @param {Element[]} message */
const shownIn = (message) =>
  partsOf(message).flatMap((part) => {
    if (part.type === TYPE.argument || part.type === TYPE.number) return part.value
    return part.type === TYPE.plural && showsCount(part) ? part.value : []
  })

/** @param {import('@formatjs/icu-messageformat-parser').PluralElement} plural */
const showsCount = ({ options }) =>
  Object.values(options).some(({ value }) => partsOf(value).some(({ type }) => type === TYPE.pound))

/** @param {Element[]} message */
const choicesIn = (message) =>
  partsOf(message).flatMap((part) =>
    part.type === TYPE.select
      ? Object.keys(part.options).map((key) => `${part.value}: ${key}`)
      : [],
  )

/**
 * @param {string} words
 * @param {string[]} these
 * @param {string[]} those
 */
const beyond = (words, these, those) =>
  [...new Set(these)].filter((one) => !those.includes(one)).map((one) => `${words} ${one}`)

/**
 * A plural that shows its count, or names any form, must have every form of its language.
 * @param {Element[]} message
 * @param {string} language
 */
export const missingForms = (message, language) =>
  partsOf(message).flatMap((part) => {
    if (part.type !== TYPE.plural) return []
    const keys = Object.keys(part.options)
    if (!showsCount(part) && keys.every((key) => /^(=|other)/.test(key))) return []
    const rules = new Intl.PluralRules(language, { type: part.pluralType })
    const needed = COUNTS.filter((count) => !keys.includes(`=${count}`))
      .filter((count) => count > 0 || rules.select(0) === 'zero')
      .map((count) => rules.select(count))
    return beyond(`lacks, for ${part.value}, the form`, needed, keys)
  })

/**
 * @param {Element[]} message
 * @param {Element[]} english
 */
export const mismatches = (message, english) => [
  ...beyond('has the unknown argument', namesIn(message), namesIn(english)),
  ...beyond('does not show', shownIn(english), shownIn(message)),
  ...beyond('has the unknown choice', choicesIn(message), choicesIn(english)),
  // A language may have no use for a whole `select`, as for the capitals in macOS's menus.
  ...beyond(
    'lacks the choice',
    choicesIn(english).filter((choice) => namesIn(message).includes(choice.split(':')[0] ?? '')),
    choicesIn(message),
  ),
]
