import { item } from '@shared/lists'
import { namesIn, type Cast } from './cast'
import { isSlot, type Line, type Slot } from './lines'
import { anyOf } from './vocabulary'

const WINS = anyOf(`
  wins? won winners? victor(y|ious)? champ(ion)?s? triumph(s|ed|ant)? prevail(s|ed)? outscor(es|ed) beats? defeats defeated_rival
  takes_(it|the|this) took_(it|the) congrat(s|ulations) (comes?|came)_(out_on_top|first) on_top
  first_place (line|finish|home|end)_first hoo?ray hurra[hy] crown(ed)? trophy gold (game|race|match)_(goes_)?to (is|finishes|finished)_first`)
const BEATEN = '(beat|beaten|defeated|outscored|outplayed|crushed|smashed|thrashed)'
const LOSES = anyOf(`
  los(es?|t|er) (is|was|been|got)_${BEATEN} ${BEATEN}_by (loss|defeat)_for runner.up better_luck
  (came|comes|finishe[sd])_(last|second) (last|second)_(place|prize) wooden_spoon wins_nothing`)
/** The name that follows is of the player who was beaten. */
const BEFORE_RIVAL =
  /(?<! lost| loses?) (beat(s|ing)?|defeat(s|ed|ing)|against|(victory|w[io]ns?) over)$/
const YOU_LOSE = /you (have )?los[et]( the (game|race))?$/
const DRAWS = anyOf(`
  draws? drawn drew tie[ds]? level dead_heat stalemate all_square deadlock(ed)? even_game joint
  honou?rs_(are_)?(even|shared) no_winner same_score shared?_(the_)?(victory|win)
  (nobody|no_one|no-one|neither|everyone|both)_(of_you_|\\w+_)?w[io]ns?`)
const NOBODY_WINS = anyOf('winners?_(is_)?(nobody|none|no_one)')
/** These tell how the game stands, or what its rules are, and not how it ended. */
const INTERIM = anyOf(`
  (the|this|that|your)_(round|turn|bet|gamble|guess|call) so_far currently leads? leading winning needs? if will to_win did_@_win games
  highest_\\w+_wins first_to`)
/** These turn a clause's sense round in ways that are not worth guessing at. */
const DENIES = anyOf("not \\w+n't never almost nearly")
const FAILS = anyOf("(not|\\w+n't)_w[io]n")
const CONSOLES = anyOf(`
  sorry unlucky (bad|hard|tough|no)_luck too_bad commiserations next_time (nice|good)_try try_again
  oh_(no|dear) fail(s|ed)? lowe(r|st) fewe(r|st) least worst last second eliminated is_out forever
  surrender(s|ed)? concede[sd]? ^game_over_\\S+$`)
const COUNTS_WINS = /^wins /
const SIDE = /^(winner|loser|gold|silver)$/
const LABELLED_NAME = /\b(winner|loser|gold|silver)( @)+$/
const WIN_TOGETHER = /@ and @ (wins?|won|has|is)\b|(is|was) @ and @/
/** Each ends where the name does, of the player whom its words are about. */
const THE_WINNER = new RegExp(
  `((winner|champion|victor) (is|was)|(trophy|crown) to) (the )?@|@(?=( (is|was|has)( the)?)?(?! congrat| winner( is)? @)${WINS.source})`,
)
const THE_LOSER = /loser (is|was) (the )?@|@(?= (loses?|lost|has lost|is the loser)\b)/
const THE_BEATER = new RegExp(`(${BEATEN} by|los(es?|t)( the \\w+)? to) (the (\\w+ )?)?@`)
const ANY_RESULT = new RegExp([WINS.source, LOSES.source, DRAWS.source, BEATEN].join('|'))

/** What a line says of a game's result. */
export interface Claim {
  line: Line
  /** Nobody, for a draw. */
  winners: string[]
  isDraw: boolean
  /** It says only that the other player did not win. */
  allowsDraw?: boolean
}

interface Table {
  cast: Cast
  seats: string[]
}

interface Clause {
  /** Its words, with "@" for a name, "rival" for a beaten player's, and "#" for a number. */
  text: string
  /** One for each "@". */
  names: string[]
}

function clausesOf({ tokens }: Line, { nameOf }: Cast): Clause[] {
  const clauses: Clause[] = [{ text: '', names: [] }]
  for (const token of tokens) {
    // In "Winner: Ana Loser: Ben" no mark parts a name from the next label.
    const isNextLabel = (key: string) =>
      SIDE.test(key) && LABELLED_NAME.test(clauses.map(({ text }) => text).join(''))
    if (!isSlot(token) && (token.startsClause || isNextLabel(token.key)))
      clauses.push({ text: '', names: [] })
    const clause = item(clauses, -1)
    const name = isSlot(token) ? undefined : nameOf(token)
    const isRival = name !== undefined && BEFORE_RIVAL.test(clause.text)
    if (name && !isRival) clause.names.push(name)
    clause.text += ` ${isSlot(token) ? '#' : isRival ? 'rival' : name ? '@' : token.key}`
  }
  return clauses
}

/** The name that a match of the pattern ends with. */
function nameBy(pattern: RegExp, { text, names }: Clause): string | undefined {
  const found = pattern.exec(text)
  return found
    ? names[text.slice(0, found.index + found[0].length).split('@').length - 2]
    : undefined
}

/** The name beside the telling words, as in "Ben has 4 so Ana wins", or else the first. */
function subjectOf(clause: Clause, pattern: RegExp): string[] {
  const name = nameBy(pattern, clause)
  return name ? [name] : clause.names.slice(0, 1)
}

/** "Ana wins 12 points" is a score, and "Ana loses 3 spaces" a move. */
const isPointsWon = ({ label, unit }: Slot) =>
  /(wins?|won|loses?|lost)$/.test(label) && /^(p|space|square|step)/.test(unit)

/** Whom a clause about winning is about: its own names, or else the nearest that are no loser's. */
function winnersOf(winning: Clause, clauses: Clause[]): string[] {
  const at = clauses.indexOf(winning)
  const others = [...clauses.slice(at + 1), ...clauses.slice(0, at).reverse()]
  const nearest = [winning, ...others.filter(({ text }) => !LOSES.test(text))]
  const clause = nearest.find(({ names }) => names.length > 0) ?? winning
  const { text, names } = clause
  const isShared = THE_WINNER.test(text) ? WIN_TOGETHER.test(text) : text.includes('@ and @')
  return isShared && !LOSES.test(text) ? [...new Set(names)] : subjectOf(clause, THE_WINNER)
}

function claimOn(line: Line, next: Line | undefined, { cast, seats }: Table): Claim | undefined {
  if (!ANY_RESULT.test(line.wording) || line.slots.some(isPointsWon)) return undefined
  if (COUNTS_WINS.test(line.wording)) return undefined
  const clauses = clausesOf(line, cast)
  const telling = clauses.filter(({ text }) => !INTERIM.test(text) && !DENIES.test(text))
  const saying = (words: RegExp) => telling.find(({ text }) => words.test(text))
  if (saying(DRAWS) || NOBODY_WINS.test(line.wording)) return { line, winners: [], isDraw: true }

  const losing = saying(LOSES)
  const beater = losing && nameBy(THE_BEATER, losing)
  if (beater) return seats.length === 2 ? { line, winners: [beater], isDraw: false } : undefined

  // Nobody wins by winning the wooden spoon.
  const isHollow = ({ text, names }: Clause) => LOSES.test(text) && names.length === 1
  const winning = telling.find((clause) => WINS.test(clause.text) && !isHollow(clause))
  if (winning) {
    const winners = winnersOf(winning, clauses)
    if (winners.length > 0) return { line, winners, isDraw: false }
    const isNameNext = next && cast.shapeOf(next) === '@'
    return isNameNext ? { line: next, winners: namesIn(next, cast), isDraw: false } : undefined
  }
  const allowsDraw = clauses.some(({ text }) => FAILS.test(text) && !INTERIM.test(text))
  // In "Sorry Ben, you lost" the name is in another clause.
  const isAddressed = losing ? losing.names.length === 0 && YOU_LOSE.test(losing.text) : allowsDraw
  const losers = isAddressed ? namesIn(line, cast) : losing ? subjectOf(losing, THE_LOSER) : []
  const winners = seats.filter((name) => !losers.includes(name))
  return losers.length === 1 && winners.length === 1
    ? { line, winners, isDraw: false, allowsDraw }
    : undefined
}

export const claimsIn = (lines: Line[], table: Table): Claim[] =>
  lines.flatMap((line, index) => claimOn(line, lines[index + 1], table) ?? [])

/** A player who is singled out in such words may well be the loser. */
export const mayBeOfLoser = ({ wording }: Line): boolean =>
  [DENIES, LOSES, CONSOLES].some((words) => words.test(wording))
