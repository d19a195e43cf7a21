import { item } from '@shared/lists'
import { isOwned, type Column, type Sighting } from '../reading/columns'
import { firstWords, lastWords } from '../reading/lines'
import { anyOf, COUNTER, GAME_ENDS } from '../reading/vocabulary'

const SCORE = anyOf(`
  scor(es?|ed) points? pts? totals? subtotal gain(s|ed)? earn(s|ed)? bank(s|ed)? so_far in_all
  altogether finish(es|ed)_(on|with) final worth`)
const POINTS = /^(points?|pts?)\b/
const SCORE_UNIT = /^(in all|in total|so far|altogether|overall|total|added|this (turn|round))\b/
const SCORE_OF = /(this \w+|(score|total) of)$/
const HYPOTHETICAL = anyOf('need(s|ed)? to_go miss\\w* lost loses? best highest by more target')
const OTHER_THINGS = anyOf('rolls throws turns rounds dice die stuck left remaining')

/** Goes by the nearest telling word: "All dice stuck, score 4" is a score, and "Total dice 4" is not. */
export function isLabelled({ label, unit, sightings }: Column): boolean {
  const [before, after] = [lastWords(label, 5), firstWords(unit, 3)]
  if (HYPOTHETICAL.test(`${before} ${after}`)) return false
  if (POINTS.test(after)) return true
  const isCount = item(sightings, 0).slot.isAttached && COUNTER.test(label)
  if (SCORE_UNIT.test(after)) return !isCount && !OTHER_THINGS.test(lastWords(label, 1))
  if (SCORE.test(after) || OTHER_THINGS.test(firstWords(after, 1))) return false
  if (isCount && !SCORE_OF.test(label)) return false
  return SCORE.test(before.split(OTHER_THINGS).at(-1) ?? '')
}

export const OF_THE_TURN = anyOf('(this|the|that)_(turn|round) turn_(score|total|points)')
export const OF_THE_GAME = anyOf('overall grand game_(score|total) in_all altogether cumulative')
const RUNNING = anyOf(
  'so_far running total overall in_all altogether final now_has cumulative turn round',
)
const GAINING = anyOf(
  'gain(s|ed)? earn(s|ed)? adds? added scores scored you_score gets? worth (this|that)_(roll|throw)',
)
const GAIN_SIGN = /\+|=>|->/
const FINAL = anyOf('final total')
const TOTAL = /total|has|have|score$/
const ABOUT_A_TURN = anyOf('turn go')
const ABOUT_A_ROUND = anyOf('round')
const AT_ITS_END = anyOf('after end')

/** A column that closes the game for several players, or says that it is final, is of totals. */
function isFinal({ closes, sightings, words }: Column): boolean {
  if (!closes) return false
  const isOfSeveral = new Set(sightings.map(({ owner }) => owner)).size > 1
  const saysSo = FINAL.test(words) || GAME_ENDS.test(item(sightings, 0).slot.line.wording)
  return isOfSeveral || (saysSo && !OF_THE_TURN.test(words))
}

const isBesideList = ({ slot }: Sighting) => slot.line.slots.some(({ values }) => values.length > 1)

/** It is called a total, or has no words to say that it is not one. */
export function seemsTotal(column: Column): boolean {
  const { label, unit, words, sightings } = column
  if (!mayBeOfGame(column)) return false
  if (TOTAL.test(words)) return true
  if (GAINING.test(words) || ABOUT_A_TURN.test(words) || !(isOwned(column) || column.isAlone))
    return false
  return !(label || unit) || !sightings.some(isBesideList)
}

/** Its words say that it is only what one turn has made. */
export const seemsOfTurn = ({ words }: Column): boolean =>
  [OF_THE_TURN, GAINING, ABOUT_A_TURN, ABOUT_A_ROUND].some((pattern) => pattern.test(words))

export const seemsGain = ({ closes, words, sightings }: Column): boolean =>
  !closes && (GAINING.test(words) || GAIN_SIGN.test(item(sightings, 0).slot.line.text))

const countsDice = ({ unit }: Column) => /^di(c?e|ces)\b/.test(unit)

export const mayBeOfThrow = (column: Column): boolean =>
  !countsDice(column) && !RUNNING.test(column.words) && !isFinal(column)

export const mayBeOfTurn = (column: Column): boolean =>
  !countsDice(column) && !isFinal(column) && !OF_THE_GAME.test(column.words)

export const mayBeOfGame = (column: Column): boolean =>
  !countsDice(column) && (!OF_THE_TURN.test(column.words) || AT_ITS_END.test(column.words))
