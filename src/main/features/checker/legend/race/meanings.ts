import type { RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import { firstWords, isField, lastWords, valueOf } from '../../fields/line'
import { rollOf, secondOf, type RaceMoment, type RaceTurn } from '../../judge/race'
import { isOwned, mayBeDice, says, type Column } from '../columns'
import type { Meaning } from '../reader'
import { standings } from '../standings'
import * as words from './words'

type RaceMeaning = Meaning<RaceTurn, RaceRules>

const isSpace = ({ field: { label, unit } }: Column) =>
  words.PLACE.test(label) &&
  !words.DISTANCE.test(firstWords(unit, 1)) &&
  !words.HYPOTHETICAL.test(lastWords(label, 4))

/** It stands where a guess's outcome would: "Ends at 4", "Ana: 4" or "7 -> 4". So few may match a roll by chance. */
function isOutcome({ sightings, field: { unit, line } }: Column): boolean {
  const endsGuess = sightings.every(
    ({ field, when }) => when.rollNumber === 2 && field === field.line.fields.at(-1),
  )
  const [before] = line.tokens.slice(-2)
  const isName = (word: string) =>
    item(sightings, 0).when.game.seats.some((name) => name.endsWith(word))
  const isLedTo =
    before &&
    (isField(before)
      ? /[>→]/.test(line.text)
      : /^(at|on|to)$/.test(before.key) || isName(before.text))
  return endsGuess && !unit && Boolean(isLedTo)
}

export const isScore = (column: Column): boolean =>
  isSpace(column) ||
  isOutcome(column) ||
  says(words.TO_GO)(column) ||
  (!mayBeDice(column) &&
    (column.words === 'from to' || (words.TOTAL.test(column.field.label) && isOwned(column))))

const isPlain = (column: Column) => !isScore(column)
const isEarlier = ({ field }: Column) => words.EARLIER.test(lastWords(field.label, 3))
const isLater = (column: Column) =>
  isSpace(column) && words.LATER.test(lastWords(column.field.label, 4))
const moved = ({ totals, seat, banked }: RaceMoment) => item(totals, seat) - banked

const proves = ['move']
const detail = (expect: RaceMeaning['expect']): RaceMeaning => ({
  role: 'nothing',
  expect,
  sounds: isPlain,
})

export const MEANINGS: Record<string, RaceMeaning> = {
  space: {
    role: 'space',
    expect: ({ totals }, seat) => totals[seat],
    sounds: (column) => !isEarlier(column) && !says(words.TO_GO)(column),
    isNamed: (column) => isSpace(column) && !isEarlier(column),
    proves,
  },
  spacesToGo: {
    role: 'space',
    expect: ({ totals, rules }, seat, field) =>
      Math.max(Math.min(0, valueOf(field)), rules.spaces - item(totals, seat)),
    sounds: says(words.TO_GO),
    proves,
  },
  spaceBesideRoll: {
    role: 'space',
    expect: ({ banked }) => banked,
    suits: ({ sightings }) =>
      sightings.every(
        ({ field, when }) =>
          when.roll?.line === field.line && field.index < item(when.roll.fields, 0).index,
      ),
    proves,
  },
  spaceBeforeTurn: {
    role: 'space',
    expect: ({ totals, next }) => totals[next],
    suits: ({ opens }) => opens,
    proves,
  },

  rollAgain: detail(({ turn }) => rollOf(turn)),
  secondDieAgain: detail(({ turn }) => secondOf(turn)),
  signedMove: detail(({ gain }) => gain),
  spacesMoved: detail((moment) => Math.abs(moved(moment))),
  ...standings<RaceTurn, RaceRules>(({ spaces }) => spaces, isPlain),

  // A space off either end of the track may be shown one way, and kept another.
  spaceOffTheTrack: {
    role: 'space',
    expect({ totals, rules }, seat, field) {
      const [space, shown] = [item(totals, seat), valueOf(field)]
      return (space === 0 && shown < 0) || (space > shown && shown === rules.spaces) ? shown : space
    },
    isWeak: true,
  },
  spaceLeft: {
    role: 'space',
    expect: ({ banked }) => banked,
    suits: (column) => !column.closes || !column.isAlone,
    sounds: (column) => !isLater(column),
    isWeak: true,
  },
}
