// What the Lab needs to know of each game.
import type { EventOf, Kind, RulesOf, StateOf } from '@shared/games'
import { range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import type { GoStep, Question } from '@shared/model/lab'
import type { Distribution } from '../../engine/distribution'
import { outlook } from '../../engine/mud/outlook'
import { turnsToFinish } from '../../engine/race/outlook'

/** What one pupil plays alone in the class's experiment. */
interface Solo<K extends Kind> {
  /** Undefined until the go is over. */
  result(state: StateOf[K]): number | undefined
  exact(rules: RulesOf[K]): Distribution
  /** Whether each result from 0 can happen at all, however unlikely it is. */
  possibleUpTo(rules: RulesOf[K], most: number): boolean[]
  beats(events: EventOf[K][]): GoStep[]
}

interface LabGame<K extends Kind> {
  questions: Question[]
  solo: Solo<K>
}

const mud: LabGame<'mud'> = {
  questions: ['average', 'moreDice', 'changeRule'],

  // One turn.
  solo: {
    result: ({ turn, totals }) => (turn > 0 ? totals[0] : undefined),
    exact: (rules) => outlook(rules, 1),

    // The last die can go on scoring alone, so a turn can score any sum of free faces, and no other.
    possibleUpTo({ stuckFaces }, most) {
      const free = FACES.filter((face) => !stuckFaces.includes(face))
      const possible = [true]
      for (const score of range(most, 1)) possible.push(free.some((face) => possible[score - face]))
      return possible
    },

    beats: (events) =>
      events.map(({ faces, stuck, points, turnScore }) => ({
        faces,
        stuck: range(faces.length).filter((die) => stuck[die]),
        gain: points,
        score: turnScore,
      })),
  },
}

const LONGEST_MOVE = 6

const race: LabGame<'race'> = {
  questions: ['average', 'changeRule', 'goingFirst'],

  // One run, counted in turns.
  solo: {
    result: ({ firstHome, turn }) => (firstHome === null ? undefined : turn),
    exact: ({ spaces }) => turnsToFinish(spaces),

    // Wrong guesses can keep a racer at the start for any number of turns.
    possibleUpTo: ({ spaces }, most) =>
      range(most + 1).map((turns) => turns * LONGEST_MOVE >= spaces),

    beats: (events) =>
      events
        .filter((event) => 'to' in event)
        .map((event) => ({
          faces: [event.roll],
          ...(event.type === 'verdict' && { faces: [event.roll, event.face], call: event.guess }),
          stuck: [],
          gain: event.to - event.from,
          score: event.to,
        })),
  },
}

export const LAB_GAMES: { [K in Kind]: LabGame<K> } = { mud, race }
