import * as z from 'zod'
import { GAMES, KINDS, type Guess, type Kind, type Variant } from '../games'
import type { Limits } from '../games/definition'
import { LANGUAGE_TAGS } from '../messages/languages'
import { phrase } from '../messages/phrase'
import { graphemes, MAX_NAME_LENGTH } from '../text/names'
import { DICE_SOURCES, MAX_INPUTS, MAX_NOTE_LENGTH, SEATS, type Game, type Move } from './game'
import { REGISTER_LIMITS, type Activity, type Group } from './group'
import { MAX_SEARCH_LENGTH, type GameFilter } from './history'
import { ENTRANTS } from './knockout'
import { EXPERIMENT_LIMITS, MAX_SEED, LARGEST_BATCH, QUESTIONS } from './lab'
import { HATS, SUM_LEVELS, TOKENS, type Player } from './player'
import { PACES, THEMES, type Settings } from './settings'
import { because } from './validation'

export const wholeNumber = ({ min, max }: Limits) =>
  z.custom<number>(
    (value) => typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max,
    because((subject) => phrase('invalid.wholeNumber', { subject, min, max })),
  )

const isPlainText = (text: string) => text.isWellFormed() && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text)

/** SQLite's text stops at a NUL, and changes a lone surrogate. */
export const id = z
  .string()
  .min(1)
  .max(200)
  .refine(
    isPlainText,
    because((subject) => phrase('invalid.controlCharacters', { subject })),
  )

const TOO_LONG = because(phrase('invalid.nameLength', { limit: MAX_NAME_LENGTH }))

export const name = z
  .string()
  .trim()
  .refine((text) => text.length <= MAX_NAME_LENGTH * 32, { ...TOO_LONG, abort: true })
  .refine(
    (text) => /[^\p{Default_Ignorable_Code_Point}\s]/u.test(text),
    because(phrase('invalid.nameEmpty')),
  )
  .refine(isPlainText, because(phrase('invalid.nameLines')))
  .refine(
    (text) => text.length <= MAX_NAME_LENGTH || graphemes(text).length <= MAX_NAME_LENGTH,
    TOO_LONG,
  )

/** A register's names, once they have been read and checked by eye. */
export const names = z.array(z.unknown()).max(REGISTER_LIMITS.names).pipe(z.array(name))

export const kind = z.enum(KINDS)
export const token = z.enum(TOKENS)
export const sumLevel = z.enum(SUM_LEVELS)
export const hat = z.enum(HATS).nullable()
export const diceSource = z.enum(DICE_SOURCES)

/** Other programs write a space for the T, or an offset with no colon. */
export const moment = z
  .string()
  .overwrite((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(z.iso.datetime({ offset: true, local: true }))

/** One check for a whole throw, since an import reads millions of faces. */
const faces = z
  .array(z.number())
  .max(100)
  .check(({ value, issues }) => {
    const face = value.find((face) => !Number.isInteger(face) || face < 1 || face > 6)
    if (face === undefined) return
    issues.push({ code: 'custom', input: value, ...because(phrase('invalid.face', { face })) })
  })

const guess = z.enum(KINDS.flatMap((kind): Guess[] => GAMES[kind].guesses))
const someFaces = ({ min, max }: Limits) =>
  faces.refine(
    (list) =>
      list.length >= min &&
      list.length <= max &&
      list.every((next, index) => next > (list[index - 1] ?? 0)),
    because((subject) => phrase('invalid.someFaces', { subject, min, max })),
  )

const exactlyOne = (one: string, other: string) =>
  z.refine<Record<string, unknown>>(
    (fields) => (fields[one] === undefined) !== (fields[other] === undefined),
    because((subject) => phrase('invalid.exactlyOne', { subject, one, other })),
  )

// Handing over the whole of `z` would keep all of zod in the build, with every language of its own.
const RULE_PARTS = {
  z: { strictObject: z.strictObject, enum: z.enum },
  wholeNumber,
  someFaces,
  exactlyOne,
}

/**
 * An object with a `kind`, that kind's `rules`, and these fields. Rules are strict: dropping one
 * that this version does not know would replay another game.
 */
export function withVariant<Shape extends z.ZodRawShape>(
  shape: Shape,
  { isCompiled = false } = {},
) {
  const optionFor = (kind: Kind) =>
    z
      .object({
        kind: z.literal(kind),
        rules: GAMES[kind].rulesSchema(RULE_PARTS),
      })
      .extend(shape)
  const [first, ...others] = KINDS
  // Many requests have one, and launch needs none of them. Zod cannot compile through `lazy`.
  const union = z.lazy(() => {
    const options = z.discriminatedUnion('kind', [optionFor(first), ...others.map(optionFor)])
    return isCompiled ? z.compile(options) : options
  })
  return union as z.ZodType as z.ZodType<Variant & z.output<z.ZodObject<Shape>>>
}

export const variant = withVariant({}) as z.ZodType<Variant>

const seatsOf = <T>(seat: z.ZodType<T>) =>
  z
    .array(seat)
    .refine(
      ({ length }) => length >= SEATS.min && length <= SEATS.max,
      because(phrase('invalid.seatCount', SEATS)),
    )
    .refine((ids) => new Set(ids).size === ids.length, because(phrase('invalid.seatTwice')))

export const seats = seatsOf(id)

export const newcomer = z.object({
  name,
  groupId: id.optional(),
  token: token.optional(),
  computer: z.boolean().optional(),
  guest: z.boolean().optional(),
  addsUp: z.boolean().optional(),
  sumLevel: sumLevel.optional(),
})

/** Each seat is a profile's id, or someone new. Their name is checked later, to name the seat. */
export const lineUp = seatsOf(z.union([id, newcomer.extend({ name: z.string() })]))

export const move = z.discriminatedUnion('type', [
  z.object({ type: z.literal('roll') }),
  z.object({ type: z.literal('enter'), faces }),
  z.object({ type: z.literal('guess'), guess }),
]) satisfies z.ZodType<Move>

// Not a union, whose error could not say which of the two was meant.
export const input = z
  .object({ faces: faces.optional(), guess: guess.optional() })
  .transform(({ faces, guess }, context) => {
    if (faces && !guess) return { faces }
    if (guess && !faces) return { guess }
    context.addIssue({
      code: 'custom',
      ...because((subject) => phrase('invalid.input', { subject })),
    })
    return z.NEVER
  })

const NOTE_TOO_LONG = because(phrase('invalid.noteLength', { limit: MAX_NOTE_LENGTH }))

/** A workbook cannot hold control characters, so all but the line end become spaces. */
export const note = z
  .string()
  .refine((text) => text.length <= MAX_NOTE_LENGTH * 32, { ...NOTE_TOO_LONG, abort: true })
  .overwrite((text) =>
    text
      .toWellFormed()
      .replace(/\r\n?/g, '\n')
      .replace(/[^\P{Cc}\n]/gu, ' ')
      .trim(),
  )
  .refine(
    (text) => text.length <= MAX_NOTE_LENGTH || graphemes(text).length <= MAX_NOTE_LENGTH,
    NOTE_TOO_LONG,
  )

export const inputs = z.array(input).max(MAX_INPUTS)

/** Compiled, since an import, an export or an upgrade checks millions of throws. */
export const game = withVariant(
  {
    id,
    groupId: id.optional(),
    dice: diceSource,
    seats,
    playedAs: seats.optional(),
    startedAt: moment,
    // Another program may use either name for something else, which is passed over.
    starred: z.literal(true).optional().catch(undefined),
    note: z
      .unknown()
      .transform((value) => (typeof value === 'string' ? value : ''))
      .pipe(note)
      .transform((text) => text || undefined)
      .optional(),
    inputs,
  },
  { isCompiled: true },
) satisfies z.ZodType<Game>

export const gameFilter = z.object({
  kind: kind.optional(),
  groupId: id.optional(),
  playerId: id.optional(),
  rivalId: id.optional(),
  winnerId: id.optional(),
  finished: z.boolean().optional(),
  starred: z.literal(true).optional(),
  text: z.string().max(MAX_SEARCH_LENGTH).optional(),
  from: moment.optional(),
  before: moment.optional(),
}) satisfies z.ZodType<GameFilter>

export const player = z.object({
  id,
  name,
  token,
  computer: z.boolean(),
  guest: z.boolean().optional(),
  addsUp: z.boolean(),
  sumLevel: sumLevel.optional(),
  hat: hat.optional(),
  mergedIds: z.array(id),
  groupId: id.optional(),
}) satisfies z.ZodType<Player>

export const group = z.object({ id, name: z.literal('').or(name) }) satisfies z.ZodType<Group>

export const activity = z.object({
  id,
  groupId: id,
  kind: z.enum(['experiment', 'knockout']),
  savedAt: moment,
  body: z.record(z.string(), z.unknown()),
}) satisfies z.ZodType<Activity>

export const settings = z.object({
  language: z.enum(['system', ...LANGUAGE_TAGS]),
  pace: z.enum(PACES),
  theme: z.enum(THEMES),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  showChances: z.boolean(),
  letterKeys: z.boolean(),
  showGuidance: z.boolean(),
  readAloud: z.boolean(),
  groupId: id,
}) satisfies z.ZodType<Settings>

// What knockouts and experiments store, and their requests give.

export const entrants = z
  .array(id)
  .refine(
    ({ length }) => length >= ENTRANTS.min && length <= ENTRANTS.max,
    because(phrase('knockout.entrantCount', ENTRANTS)),
  )
  .refine((ids) => new Set(ids).size === ids.length, because(phrase('knockout.entrantTwice')))

export const place = wholeNumber({ min: 0, max: ENTRANTS.max - 1 })

export const pair = z.tuple([place, place])

/** With a variant, these make an experiment's plan. */
export const question = {
  question: z.enum(QUESTIONS).default('average'),
  other: variant.optional(),
}

export const seed = wholeNumber({ min: 0, max: MAX_SEED })

export const result = wholeNumber(EXPERIMENT_LIMITS.value)

export const trialCount = wholeNumber({ min: 1, max: LARGEST_BATCH })

export const columnWidth = wholeNumber({ min: 1, max: 100 })
