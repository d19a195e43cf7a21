import { phrase } from '@shared/messages/phrase'
import { namesIn, type Cast } from './cast'
import type { Findings } from './findings'
import type { Game } from './games'
import { isSlot, wordsOf, type Line } from './lines'
import { anyOf } from './vocabulary'

const WINS = anyOf(`
  wins? won winners? victor(y|ious)? champ(ion)?s? triumph(s|ed|ant)? prevail(s|ed)? beats? defeats
  takes_(it|the|this) took_(it|the) congrat(s|ulations) (comes?|came)_(out_on_top|first) on_top
  first_place crown(ed)? trophy gold game_(goes_)?to (is|finishes|finished)_first`)
const LOSES = anyOf('los(es?|t|er) (is|was)_beaten beaten_by defeated_by runner-up better_luck')
const DRAWS = anyOf(`
  draws? drawn drew tie[ds]? level dead_heat stalemate all_square deadlock(ed)? even_game
  honou?rs_(are_)?(even|shared) no_winner (nobody|no_one|no-one|neither|everyone|both)_(\\w+_)?w[io]ns? same_score`)
/** These tell how the game stands, or what its rules are, and not how it ended. */
const INTERIM = anyOf(`
  (the|this)_(round|turn) so_far currently leads? leading winning needs? if will to_win games
  highest_\\w+_wins first_to`)

type Table = Pick<Game, 'cast' | 'seats'>

interface Claim {
  line: Line
  /** Nobody, for a draw. */
  winners: string[]
  isDraw: boolean
}

/** A line's clauses, each as its words with "@" for a name, and its names. */
function clausesOf({ tokens }: Line, { nameOf }: Cast) {
  const clauses = [{ text: '', names: [] as string[] }]
  for (const token of tokens) {
    if (!isSlot(token) && token.startsClause) clauses.push({ text: '', names: [] })
    const clause = clauses.at(-1) ?? { text: '', names: [] }
    const name = isSlot(token) ? undefined : nameOf(token)
    if (name && clause.names.at(-1) !== name) clause.names.push(name)
    clause.text += ` ${isSlot(token) ? '#' : name ? '@' : token.key}`
  }
  return clauses
}

function claimOn(line: Line, next: Line | undefined, { cast, seats }: Table): Claim | undefined {
  const words = wordsOf(line)
  if (!WINS.test(words) && !LOSES.test(words) && !DRAWS.test(words)) return undefined
  // "Ana wins 12 points" is a score.
  if (line.slots.some(({ label, unit }) => /w(ins|on)$/.test(label) && /^p/.test(unit)))
    return undefined
  const clauses = clausesOf(line, cast)
  const telling = clauses.filter(({ text }) => !INTERIM.test(text))
  if (telling.some(({ text }) => DRAWS.test(text))) return { line, winners: [], isDraw: true }

  const winning = telling.find(({ text }) => WINS.test(text))
  if (winning) {
    const at = clauses.indexOf(winning)
    const alone = next && cast.shapeOf(next) === '@' ? namesIn(next, cast) : []
    const named = [winning, ...clauses.slice(at + 1), ...clauses.slice(0, at).reverse()]
    const { text, names } = named.find(({ names }) => names.length > 0) ?? {
      text: '',
      names: alone,
    }
    const winners = text.includes('@ and @') ? names : names.slice(0, 1)
    const saidOn = names === alone && next ? next : line
    return winners.length > 0 ? { line: saidOn, winners, isDraw: false } : undefined
  }
  const [loser] = telling.find(({ text }) => LOSES.test(text))?.names ?? []
  const winners = seats.filter((name) => name !== loser)
  return winners.length === 1 && loser ? { line, winners, isDraw: false } : undefined
}

export const claimsIn = (lines: Line[], game: Table): Claim[] =>
  lines.flatMap((line, index) => claimOn(line, lines[index + 1], game) ?? [])

/** The one player whom the closing lines single out, in words that we do not know. */
function singledOut(game: Game): Claim | undefined {
  const naming = game.closing.filter(
    (line) => namesIn(line, game.cast).length === 1 && !game.isRoutine(line),
  )
  const shapes = Map.groupBy(naming, game.cast.shapeOf)
  const lone = [...shapes.values()].filter(({ length }) => length === 1).flat()
  const winners = [...new Set(lone.flatMap((line) => namesIn(line, game.cast)))]
  return lone[0] && winners.length === 1 ? { line: lone[0], winners, isDraw: false } : undefined
}

/** Holds what the output says of the result to the seats that won, by its own figures. */
export function checkResult(
  game: Game,
  claims: Claim[],
  winners: string[],
  findings: Findings,
): void {
  const isDraw = winners.length > 1
  const named = new Set(claims.flatMap((claim) => claim.winners))
  const agrees = (claim: Claim) =>
    claim.isDraw
      ? isDraw
      : claim.winners.every((name) => winners.includes(name)) &&
        (!isDraw || named.size === winners.length || claims.some(({ isDraw }) => isDraw))

  const guessed = claims.length === 0 && !isDraw ? singledOut(game) : undefined
  const understood = guessed?.winners[0] === winners[0] && guessed ? [guessed] : claims
  if (understood.length === 0)
    return findings.doubt(game.closing.at(-1) ?? null, 'noResult', phrase('check.doubt.noResult'))

  findings.seen.add('winner')
  if (isDraw) findings.seen.add('draw')
  else if (winners[0] !== game.seats[0]) findings.seen.add('laterSeatWins')
  for (const { line, ...said } of understood)
    findings.note(line, phrase('check.read.result', { ...said, names: { allOf: said.winners } }))
  const mistaken = understood.find((claim) => !agrees(claim))
  if (!mistaken) return
  // Lines that disagree with each other are more likely misread than printed so.
  if (understood.some(agrees))
    return findings.doubt(mistaken.line, 'noResult', phrase('check.doubt.noResult'))
  const values = { said: { allOf: mistaken.winners }, names: { allOf: winners } }
  const sort = isDraw ? 'draw' : mistaken.isDraw ? 'noDraw' : 'other'
  findings.fault(
    mistaken.line,
    'winner',
    phrase('check.fault.winner', { ...values, sort }),
    !findings.seen.has('standing'),
  )
}
