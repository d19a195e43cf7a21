import * as z from 'zod'
import { phrase, type Phrase } from '@shared/messages/phrase'
import { MAX_INPUTS } from '@shared/model/game'
import type { Activity, Group } from '@shared/model/group'
import { FORMER_PLAYER, type Player } from '@shared/model/player'
import { Refusal, type RefusalCode } from '@shared/model/result'
import * as is from '@shared/model/schemas'
import { explain, parse } from '@shared/model/validation'
import { IllegalInput, replay } from '../../engine/replay'
import type { SavedGame } from '../../storage/rows'
import { readKnockout } from '../knockout/knockouts'
import { canReplayExperiment, fitsFirstFormat } from '../lab/experiment'

export const FILE_HEADER = { format: 'mudlark', version: 1 } as const
const LATEST_VERSION = 2

/** A file has the earliest version that can hold it, so that an older Mudlark opens all it can. */
export const headerFor = (activities: Activity[]) =>
  activities.every((activity) => activity.kind !== 'experiment' || fitsFirstFormat(activity))
    ? FILE_HEADER
    : { ...FILE_HEADER, version: LATEST_VERSION }

// Looks and preferences are never worth refusing a file for.
const filePlayer = z.object({
  id: is.id,
  name: is.name,
  groupId: is.id.optional(),
  token: is.token.optional().catch(undefined),
  computer: z.boolean().catch(false),
  guest: z.boolean().catch(false),
  addsUp: z.boolean().catch(false),
  sumLevel: is.sumLevel.optional().catch(undefined),
  hat: is.hat.optional().catch(undefined),
  mergedIds: z.array(is.id).catch([]),
  /** A seat whose profile was deleted. It is listed, and gets no profile. */
  former: z.boolean().catch(false),
})
export type FilePlayer = z.output<typeof filePlayer>

/** The players that a file with these seats must list. */
export function playersFor(seated: Set<string>, players: Player[]) {
  const former = seated.difference(new Set(players.map(({ id }) => id)))
  return [
    ...players.filter(({ id }) => seated.has(id)),
    ...Array.from(former, (id) => ({ id, name: FORMER_PLAYER, former: true })),
  ]
}

const marked = z.object({ format: z.literal(FILE_HEADER.format) })
const versioned = z.object({ version: z.int().min(1) })

/** Only what has `sign` is checked and kept. The rest is another program's, or a later version's. */
const entriesLike = <T>(sign: z.ZodType, entry: z.ZodType<T>) =>
  z
    .array(z.unknown())
    .catch([])
    .transform((all) => all.filter((one) => sign.safeParse(one).success))
    .pipe(z.array(entry))

const lists = z.object({
  players: z.array(z.unknown()),
  games: z.array(z.unknown()),
  groups: entriesLike(is.group.pick({ id: true }), is.group),
  activities: entriesLike(is.activity.pick({ kind: true }), is.activity),
})

export interface CheckedFile {
  players: FilePlayer[]
  groups: Group[]
  activities: Activity[]
}

const problemAt = (place: Phrase, problem: Phrase, code: RefusalCode = 'bad-file') =>
  new Refusal(code, phrase('file.problemAt', { place, problem }))

export const canReplay = (activity: Activity): boolean =>
  activity.kind === 'experiment'
    ? canReplayExperiment(activity)
    : readKnockout(activity) !== undefined

/** Checks all of a file but its games, which `checkGame` takes one at a time. */
export function checkFile(json: unknown): CheckedFile {
  if (!marked.safeParse(json).success) {
    throw new Refusal('bad-file', phrase('file.unmarked'))
  }
  const part = <T>(schema: z.ZodType<T>) =>
    parse(schema, json, (problem) => problemAt(phrase('place.file'), explain(problem, 'it')))

  const { version } = part(versioned)
  if (version > LATEST_VERSION) {
    throw new Refusal('newer-data', phrase('file.newer', { version }))
  }
  const { players, groups, activities } = part(lists)
  if (players.length > MAX_FILE_PLAYERS) {
    throw new Refusal(
      'too-large',
      phrase('file.tooManyPlayers', { count: players.length, limit: MAX_FILE_PLAYERS }),
    )
  }

  for (const [kind, ofKind] of Map.groupBy(activities, ({ kind }) => kind)) {
    const number = ofKind.findIndex((activity) => !canReplay(activity)) + 1
    if (number > 0)
      throw problemAt(phrase('place.activity', { kind, number }), phrase('file.badActivity'))
  }

  const names = new Map<string, string>()
  const checkPlayer = (entry: unknown, index: number) => {
    const place = phrase('place.player', { player: index + 1 })
    const player = parse(filePlayer, entry, (problem) => problemAt(place, explain(problem, 'it')))
    const earlier = names.get(player.id) ?? player.name
    if (earlier !== player.name) throw problemAt(place, phrase('file.sameId', { name: earlier }))
    names.set(player.id, player.name)
    return player
  }
  return { players: players.map(checkPlayer), groups, activities }
}

/** Checks a game's shape and its seats, and replays it through the rules. */
export function checkGame(
  entry: unknown,
  index: number,
  isKnown: (id: string) => boolean,
): SavedGame {
  const place = phrase('place.game', { game: index + 1 })
  const placeOfInput = (input: number) =>
    phrase('place.throw', { game: index + 1, input: input + 1 })
  const inputs = typeof entry === 'object' && entry && 'inputs' in entry ? entry.inputs : null
  if (Array.isArray(inputs) && inputs.length > MAX_INPUTS) {
    const problem = phrase('file.tooManyInputs', { count: inputs.length, limit: MAX_INPUTS })
    throw problemAt(place, problem, 'too-large')
  }

  const game = parse(is.game, entry, ({ path, reason }) => {
    const [field, input, ...rest] = path
    return field === 'inputs' && typeof input === 'number'
      ? problemAt(placeOfInput(input), explain({ path: rest, reason }, 'it'))
      : problemAt(place, explain({ path, reason }, 'it'))
  })

  const stranger = game.seats.findIndex((id) => !isKnown(id))
  if (stranger >= 0) {
    const id = JSON.stringify(game.seats[stranger])
    throw problemAt(
      phrase('place.seat', { game: index + 1, seat: stranger + 1 }),
      phrase('file.stranger', { id }),
    )
  }

  try {
    return { game, replayed: replay(game) }
  } catch (error) {
    if (!(error instanceof IllegalInput)) throw error
    throw problemAt(placeOfInput(error.index), error.objection)
  }
}

export const MAX_NESTING = 32
export const MAX_FILE_PLAYERS = 5_000
export const MAX_WORKBOOK_GAMES = 50_000
export const MAX_WORKBOOK_THROWS = 50_000
