import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import { namesIn } from './cast'
import { mayBeOfLoser, type Claim } from './claims'
import type { Findings } from './findings'
import type { Game } from './games'

const RANKED = /\b\d(st|nd|rd|th)\b|^#?\d[.):]/
const RANKED_FIRST = /\b1st\b|^#?1[.):]/

/** "1st Ana" above "2nd Ben". A bare "1." may only number the seats. */
function placedFirst({ closing, cast, isRoutine }: Game): Claim[] {
  const placed = (place: RegExp) =>
    closing.filter((line) => place.test(line.text) && !isRoutine(line))
  if (placed(/^\W*2nd\b(?! (round|turn))/i).length === 0) return []
  return placed(/^\W*1st\b/i)
    .map((line) => ({ line, winners: namesIn(line, cast), isDraw: false }))
    .filter(({ winners }) => winners.length === 1)
}

/** The one player whom the closing lines single out, in words that we do not know. */
function singledOut(game: Game): Claim | undefined {
  const naming = game.closing.filter(
    (line) => namesIn(line, game.cast).length === 1 && !game.isRoutine(line),
  )
  const shapes = Map.groupBy(naming, game.cast.shapeOf)
  const lone = [...shapes.values()].filter(({ length }) => length === 1).flat()
  const top = naming.filter(({ text }) => RANKED_FIRST.test(text))
  const lines = [...top, ...lone.filter(({ text }) => !RANKED.test(text))]
  const winners = [...new Set(lines.flatMap((line) => namesIn(line, game.cast)))]
  // A name that stands alone belongs to the words above it.
  const leads = game.closing.filter((_, at) =>
    lines.some((line) => line === game.closing[at + 1] && game.cast.shapeOf(line) === '@'),
  )
  return lines[0] && winners.length === 1 && ![...lines, ...leads].some(mayBeOfLoser)
    ? { line: lines[0], winners, isDraw: false }
    : undefined
}

const isCrowned = ({ line }: Claim) => /🏆|👑|🥇/u.test(line.text) && line.slots.length === 0

/** Holds what the output says of the result to the seats that won, by its own figures. */
export function checkResult(
  game: Game,
  claims: Claim[],
  seats: number[],
  findings: Findings,
): void {
  const winners = seats.map((seat) => item(game.seats, seat))
  const isDraw = winners.length > 1
  const named = new Set(claims.flatMap((claim) => claim.winners))
  const tellsDraw = named.size === winners.length || claims.some((claim) => claim.isDraw)
  function agrees(claim: Claim): boolean {
    if (claim.isDraw) return isDraw
    if (claim.allowsDraw && isDraw) return true
    return claim.winners.every((name) => winners.includes(name)) && (!isDraw || tellsDraw)
  }

  // Unknown words may as well name the loser, so they count only if they name the winner.
  const guess = claims.length === 0 ? singledOut(game) : undefined
  const told = claims.length > 0 || isDraw ? claims : placedFirst(game)
  const understood = guess && (agrees(guess) || isCrowned(guess)) ? [guess] : told
  const advice = phrase('check.doubt.noResult')
  if (understood.length === 0)
    return findings.doubt(game.closing.at(-1) ?? null, 'noResult', advice)

  findings.see('winner')
  if (isDraw) findings.see('draw')
  else if (seats[0] !== 0) findings.see('laterSeatWins')
  for (const { line, ...said } of understood)
    findings.note(line, phrase('check.read.result', { ...said, names: { allOf: said.winners } }))
  const mistaken = understood.find((claim) => !agrees(claim))
  if (!mistaken) return
  // Lines that disagree with each other are more likely misread than printed so.
  if (understood.some(agrees)) return findings.doubt(mistaken.line, 'noResult', advice)
  const sort = isDraw ? 'draw' : mistaken.isDraw ? 'noDraw' : 'other'
  const values = { said: { allOf: mistaken.winners }, names: { allOf: winners }, sort }
  // An earlier mistake may have changed the totals unseen.
  findings.sequel(mistaken.line, 'winner', phrase('check.fault.winner', values))
}
