import type { Kind, Variant } from '@shared/games'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { UntriedCase } from '@shared/model/checker'
import type { Input } from '@shared/model/game'
import { ODDS, RULEBOOKS } from '../../../engine/games'
import { resultOf } from '../../../engine/replay'
import type { Replay } from '../../../engine/rulebook'
import { CASES } from '../readers'
import type { Case, Exercised, Played } from './case'
import { dealGame } from './dealing'
import { pythonFor } from './python'

/** How many throws and calls are spent on finding shorter games, once each case has one. */
const EFFORT = 10_000
/** The rarest case comes up in about 1 game in 100, so this is only reached by a fault. */
const MOST_GAMES = 5000

function played<K extends Kind>(game: Replay<K>): Played<K> {
  const { scores, winners } = resultOf(game)
  const events = game.steps.map((step) => game.rulebook.describe(game.setup, step))
  return { events, scores, winners: winners ?? [] }
}

function drawUnder<K extends Kind>({ kind, rules }: Variant<K>, seats: number): Case<K>[] {
  const setup = { rules, seats }
  const { draw } = ODDS[kind].chances(setup, RULEBOOKS[kind].start(setup))
  if (draw === 0) return []
  const games = Number((1 / draw).toPrecision(draw > 0.1 ? 1 : 2))
  const message = phrase('untried.draw', { games, seats })
  return [{ code: 'draw', message, isForcedBy: ({ winners }) => winners.length > 1 }]
}

/** For each case, the shortest of some games that force it. */
function gamesFor<K extends Kind>(variant: Variant<K>, seats: number, cases: Case<K>[]) {
  const shortest = new Map<Case<K>, Input[]>()
  const isDone = (effort: number) => shortest.size === cases.length && effort > EFFORT
  for (let seed = 0, effort = 0; !isDone(effort) && seed < MOST_GAMES; seed++) {
    const isLevel = seed % 4 === 3
    const game = dealGame(variant, { seats, seed, isLevel })
    const [outcome, inputs] = [played(game), game.steps.map(({ input }) => input)]
    effort += inputs.length
    for (const one of cases) {
      // Where everyone throws alike, a program that mixes its players up would pass.
      if (isLevel && one.code !== 'draw') continue
      const isShorter = inputs.length < (shortest.get(one)?.length ?? Infinity)
      if (isShorter && one.isForcedBy(outcome)) shortest.set(one, inputs)
    }
  }
  return shortest
}

type Table = { seats: number; isSolo: boolean }

/** What an output never met. */
export function casesLeft<K extends Kind>(
  variant: Variant<K>,
  output: Exercised,
  { seats, isSolo }: Table,
): Case<K>[] {
  const mayDraw = !isSolo && !output.seen.has('draw')
  return [...(mayDraw ? drawUnder(variant, seats) : []), ...CASES[variant.kind](variant.rules)]
    .filter(({ needsRivals }) => !(needsRivals && isSolo))
    .filter(({ code, isIn }) => !(isIn ? isIn(output) : output.seen.has(code)))
}

/** The same, each with a game that forces it. */
export function untriedIn<K extends Kind>(
  variant: Variant<K>,
  output: Exercised,
  table: Table,
): UntriedCase<Phrase>[] {
  const cases = casesLeft(variant, output, table)
  if (cases.length === 0) return []
  const games = gamesFor(variant, table.seats, cases)
  return cases.flatMap((one) => {
    const inputs = games.get(one)
    return inputs ? { code: one.code, message: one.message, inputs, python: pythonFor(inputs) } : []
  })
}
