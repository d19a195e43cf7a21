import { globSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { CLASSIC, KINDS, type Kind, type Variant } from '@shared/games'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Answer } from '@shared/model/checker'
import { Refusal } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import { parse, type Problem } from '@shared/model/validation'
import { readAnswers } from '../answersFile'
import { FLAGS } from '../readers'

export interface Call {
  isJson: boolean
  /** The games that an output may be of, each with its rules. */
  variants: Variant[]
  paths: string[]
  answers: Answer[]
}

const RULE_FLAGS = KINDS.flatMap((kind) => Object.keys(FLAGS[kind]))
const WITH_VALUE = ['game', 'answers', ...RULE_FLAGS]

/** The app's own switches, which a script may well put last. */
const IGNORED = ['no-sandbox', 'user-data-dir']

const badCall = (reason: Phrase) => new Refusal('bad-request', reason)

function badValue(name: string, { reason }: Problem): Refusal {
  const flag = `--${name}`
  return badCall(
    typeof reason === 'function'
      ? reason(phrase('invalid.subject.field', { field: flag }))
      : phrase('command.badValue', { flag, problem: reason }),
  )
}

function variantUnder(kind: Kind, given: Map<string, string>): Variant {
  const flags = Object.entries(FLAGS[kind]).filter(([name]) => given.has(name))
  const nameOf = (rule: unknown) => flags.find(([, flag]) => flag.rule === rule)?.[0]
  const rules = new Map<string, unknown>(Object.entries(CLASSIC[kind]))
  for (const [name, { rule, read, replaces }] of flags) {
    const other = nameOf(replaces)
    if (other) throw badCall(phrase('command.notBoth', { flag: `--${name}`, other: `--${other}` }))
    if (replaces) rules.delete(replaces)
    rules.set(rule, read(given.get(name) ?? ''))
  }
  return parse(is.variant, { kind, rules: Object.fromEntries(rules) }, (problem) =>
    badValue(nameOf(problem.path[1]) ?? 'game', problem),
  )
}

function kindsOf(given: Map<string, string>): Kind[] {
  if (!given.has('game')) return KINDS
  const kind = parse(is.kind, given.get('game'), (problem) => badValue('game', problem))
  const foreign = RULE_FLAGS.find((name) => given.has(name) && !(name in FLAGS[kind]))
  if (foreign) throw badCall(phrase('command.otherGame', { flag: `--${foreign}`, kind }))
  return [kind]
}

function answersIn(path: string | undefined): Answer[] {
  try {
    return path === undefined ? [] : readAnswers(path)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    throw badCall(phrase('command.badValue', { flag: '--answers', problem: error.reason }))
  }
}

/** Reads the arguments around the word `check`. Before it, any switch but ours is Chromium's. */
export function parseCall(before: string[], after: string[]): Call {
  const isOwn = (argument: string) =>
    ['json', ...WITH_VALUE].some((name) => argument.split('=')[0] === `--${name}`)
  // Not strict, since Node's own complaints could not be translated.
  const { tokens, positionals } = parseArgs({
    args: [...before.filter(isOwn), ...after],
    options: Object.fromEntries(WITH_VALUE.map((name) => [name, { type: 'string' }])),
    strict: false,
    tokens: true,
  })
  const given = new Map<string, string>()
  for (const token of tokens) {
    if (token.kind !== 'option' || IGNORED.includes(token.name)) continue
    const { name, rawName: flag, value } = token
    const needsValue = WITH_VALUE.includes(name)
    if (!needsValue && name !== 'json') throw badCall(phrase('command.unknownFlag', { flag }))
    if (needsValue !== (value !== undefined))
      throw badCall(phrase('command.value', { flag, needsValue }))
    given.set(name, value ?? '')
  }
  const variants = kindsOf(given).map((kind) => variantUnder(kind, given))
  if (positionals.length === 0) throw badCall(phrase('command.noFiles'))
  const paths = process.platform === 'win32' ? positionals.flatMap(pathsOnWindows) : positionals
  return { isJson: given.has('json'), variants, paths, answers: answersIn(given.get('answers')) }
}

/** Windows' shells leave wildcards to the program, and turn `"my class\"` into `my class"`. */
export function pathsOnWindows(argument: string): string[] {
  const path = argument.replace(/"$/, '')
  const found = /[*?]/.test(path) ? globSync(path).sort() : []
  return found.length > 0 ? found : [path]
}

/** The flags that choose this game and these rules. */
export function flagsFor({ kind, rules }: Variant): string {
  const [chosen, classic] = [new Map(Object.entries(rules)), new Map(Object.entries(CLASSIC[kind]))]
  const changed = Object.entries(FLAGS[kind])
    .filter(([, { rule }]) => chosen.has(rule))
    .filter(([, { rule }]) => String(chosen.get(rule)) !== String(classic.get(rule)))
    .map(([name, { rule }]) => `--${name}=${String(chosen.get(rule))}`)
  return [`--game=${kind}`, ...changed].join(' ')
}
