import { RACE_LIMITS, type RaceRules } from '@shared/games/race'
import { phrase } from '@shared/messages/phrase'
import { isWithin, valueOf, type Line } from '../../fields/line'
import type { Deviation } from '../../judge/game'
import {
  isRight,
  moving,
  raceReferee,
  rollOf,
  secondOf,
  stepsOf,
  type RaceTurn,
} from '../../judge/race'
import type { Reader } from '../reader'
import { isScore, MEANINGS } from './meanings'
import { certaintyOf, findTurns } from './turns'

type Mistake = Deviation<RaceTurn, RaceRules>

const FINISHES = ['first', 'furthest'] as const
const OPENING_LINES = 5

const mistake = (cause: string, code: string, changes: Mistake['changes']): Mistake => ({
  code,
  message: phrase('race.check.cause', { cause }),
  changes,
})

/** `way` is 1 after a right guess, and -1 after a wrong one. */
const afterGuess = (cause: string, steps: (way: number, roll: number, second: number) => number) =>
  mistake(cause, 'call', {
    gain: moving((turn) =>
      turn.asked
        ? steps(isRight(turn) === false ? -1 : 1, rollOf(turn), secondOf(turn) ?? 0)
        : rollOf(turn),
    ),
  })

const MISTAKES: Record<string, Mistake> = {
  alwaysForward: afterGuess('wrongWay', (_, roll) => roll),
  alwaysBack: afterGuess('wrongWay', (_, roll) => -roll),
  wrongWayRound: afterGuess('wrongWay', (way, roll) => -way * roll),
  movesBySecondDie: afterGuess('movesBySecond', (way, _, second) => way * second),
  staysPut: afterGuess('staysPut', (way, roll) => (way > 0 ? roll : 0)),
  movesBeforeGuess: afterGuess('movesTwice', (way, roll) => roll + way * roll),
  oneTooFar: mistake('oneTooFar', 'move', {
    gain: moving((turn) => stepsOf(turn) + Number(!turn.asked)),
  }),
  replacesSpace: mistake('replacesSpace', 'move', { total: (banked, steps) => steps || banked }),
}

const CHOICES: Record<string, Mistake> = {
  goesBehindStart: {
    code: 'start',
    message: phrase('race.check.behindStart'),
    changes: { lowest: -Infinity },
  },
  stopsOnLastSpace: {
    code: 'lastSpace',
    message: phrase('race.check.stopsAtEnd'),
    changes: { highest: ({ spaces }) => spaces },
  },
}

/** Either finish, on this track or one whose length the opening may give. */
function otherRules(lines: Line[], rules: RaceRules): RaceRules[] {
  const told = lines
    .slice(0, OPENING_LINES)
    .flatMap(({ fields }) => fields.map(valueOf))
    .filter((value) => isWithin(value, RACE_LIMITS.spaces))
  return [rules.spaces, ...told.slice(0, 2)].flatMap((spaces) =>
    FINISHES.map((finish) => ({ spaces, finish })),
  )
}

export const race: Reader<RaceTurn, RaceRules> = {
  referee: raceReferee,
  roles: ['roll', 'second', 'space', 'nothing'],
  diceInRoll: () => 1,
  findTurns,
  certaintyOf,
  isScore,
  meanings: MEANINGS,
  choices: CHOICES,
  mistakes: MISTAKES,
  otherRules,
  isPlainlyIn: (texts) =>
    texts.some((text) => /\b(odd|even)\b(\W*$|.*\b(odd|even)\b)|\bo\/e\b/i.test(text)),
}
