import * as z from 'zod'
import { DICE_SOURCES, MAX_INPUTS, SEATS, type Game, type GameFilter, type Move } from './game'
import { GAMES, KINDS, type Guess, type Kind, type Measure, type Variant } from './games'
import type { Limits } from './games/definition'
import { graphemes, MAX_NAME_LENGTH, TOKENS, type Player } from './player'
import { PACES, THEMES, type Settings } from './settings'

export const wholeNumber = ({ min, max }: Limits) => {
  const error = `must be a whole number from ${min} to ${max}`
  // A missing number gets the common wording.
  return z
    .int({ error: ({ input }) => (input === undefined ? undefined : error) })
    .min(min, { error })
    .max(max, { error })
}

const isPlainText = (text: string) => text.isWellFormed() && !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(text)

/** SQLite's text stops at a NUL, and changes a lone surrogate. */
export const id = z
  .string()
  .min(1, 'must not be empty')
  .max(200, 'must be at most 200 characters')
  .refine(isPlainText, 'must not contain control characters')

const TOO_LONG = `A name can have at most ${MAX_NAME_LENGTH} characters.`

export const name = z
  .string()
  .trim()
  .max(MAX_NAME_LENGTH * 32, { error: TOO_LONG, abort: true })
  .refine((text) => /[^\p{Default_Ignorable_Code_Point}\s]/u.test(text), 'Type a name first.')
  .refine(isPlainText, 'A name must be one line of text.')
  .refine(
    (text) => text.length <= MAX_NAME_LENGTH || graphemes(text).length <= MAX_NAME_LENGTH,
    TOO_LONG,
  )

export const kind = z.enum(KINDS)
export const token = z.enum(TOKENS)
export const diceSource = z.enum(DICE_SOURCES)

/** Other programs write a space for the T, or an offset with no colon. */
const moment = z
  .string()
  .overwrite((text) => text.replace(' ', 'T').replace(/([+-]\d\d)(\d\d)$/, '$1:$2'))
  .pipe(
    z.iso.datetime({
      offset: true,
      local: true,
      error: 'must be a date and time such as 2026-12-24T16:05:00Z',
    }),
  )

const face: z.ZodType<number> = z.literal([1, 2, 3, 4, 5, 6], {
  error: ({ input }) =>
    typeof input === 'number'
      ? `A die shows 1 to 6, not ${input}.`
      : 'must be a number from 1 to 6',
})
const faces = z.array(face).max(100, 'has far too many dice')
const guess = z.enum(KINDS.flatMap((kind): Guess[] => GAMES[kind].calls))
export const measure = z.enum(KINDS.flatMap((kind): Measure[] => GAMES[kind].measures))

const someFaces = ({ min, max }: Limits) =>
  z
    .array(face)
    .refine(
      (list) =>
        list.length >= min &&
        list.length <= max &&
        list.every((next, index) => next > (list[index - 1] ?? 0)),
      `must be ${min} to ${max} different faces, in ascending order`,
    )

/**
 * An object with a `kind`, that kind's `rules`, and these fields. Rules are strict: dropping one
 * that this version does not know would replay another game.
 */
export function withVariant<Shape extends z.ZodRawShape>(shape: Shape) {
  const optionFor = (kind: Kind) =>
    z
      .object({
        kind: z.literal(kind),
        rules: GAMES[kind].rulesSchema({ z, wholeNumber, someFaces }),
      })
      .extend(shape)
  const [first, ...others] = KINDS
  const union = z.discriminatedUnion('kind', [optionFor(first), ...others.map(optionFor)], {
    error: ({ code }) =>
      code === 'invalid_union'
        ? `must be ${KINDS.map((kind) => `"${kind}"`).join(' or ')}`
        : undefined,
  })
  return union as z.ZodType as z.ZodType<Variant & z.output<z.ZodObject<Shape>>>
}

export const variant = withVariant({}) as z.ZodType<Variant>

const seatsOf = <T>(seat: z.ZodType<T>) =>
  z
    .array(seat)
    .refine(
      ({ length }) => length >= SEATS.min && length <= SEATS.max,
      'A game has 2 to 6 players.',
    )
    .refine((ids) => new Set(ids).size === ids.length, 'A player can have only one seat.')

const seats = seatsOf(id)

export const newcomer = z.object({
  name,
  token: token.optional(),
  computer: z.boolean().optional(),
})

/** Each seat is a profile's id, or someone new. Their name is checked later, to name the seat. */
export const lineUp = seatsOf(
  z.union([id, newcomer.extend({ name: z.string() })], "must hold players' ids, or new players"),
)

export const move = z.discriminatedUnion('type', [
  z.object({ type: z.literal('roll') }),
  z.object({ type: z.literal('enter'), faces }),
  z.object({ type: z.literal('guess'), guess }),
]) satisfies z.ZodType<Move>

// Not a union, whose error could not say which of the two was meant.
const input = z
  .object({ faces: faces.optional(), guess: guess.optional() })
  .transform(({ faces, guess }, context) => {
    if (faces && !guess) return { faces }
    if (guess && !faces) return { guess }
    context.addIssue('must have either "faces" or "guess"')
    return z.NEVER
  })

export const game = withVariant({
  id,
  dice: diceSource,
  seats,
  startedAt: moment,
  inputs: z.array(input).max(MAX_INPUTS),
}) satisfies z.ZodType<Game>

export const gameFilter = z.object({
  kind: kind.optional(),
  playerId: id.optional(),
  finished: z.boolean().optional(),
  from: moment.optional(),
  before: moment.optional(),
}) satisfies z.ZodType<GameFilter>

export const player = z.object({
  id,
  name,
  token,
  computer: z.boolean(),
  addsUp: z.boolean(),
  mergedIds: z.array(id),
}) satisfies z.ZodType<Player>

export const settings = z.object({
  pace: z.enum(PACES),
  theme: z.enum(THEMES),
  volume: z.number().min(0).max(1),
  muted: z.boolean(),
  showChances: z.boolean(),
  letterKeys: z.boolean(),
}) satisfies z.ZodType<Settings>
