import type { RaceEvent } from '@shared/games/race'
import { item, sum } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import {
  latest,
  most,
  type Achievements,
  type RecordEntries,
  type Highlight,
  type Moment,
} from '../moments'

type Go = Moment<'race'>

/** Spaces moved, which is negative for a slide. */
const moved = ({ event }: Go) => ('to' in event ? event.to - event.from : 0)

const landsOn = (moment: Go, space: number) =>
  moved(moment) !== 0 && moment.event.from + moved(moment) === space

/** Racers who are home share the house, so nobody hops over them. */
const overtaken = ({ event, scores, rules }: Go) =>
  'to' in event
    ? scores.filter((space) => space > event.from && space < Math.min(event.to, rules.spaces))
        .length
    : 0

const isRight = (event: RaceEvent) => event.type === 'verdict' && event.right
const isVerdict = ({ type }: RaceEvent) => type === 'verdict'

/** The roll that begins a turn, and not the die that settles a guess. */
const isRoll = ({ type }: RaceEvent) => type === 'move' || type === 'chance'

const beginsWith = (count: number, events: RaceEvent[], test: (event: RaceEvent) => boolean) =>
  events.length >= count && events.slice(0, count).every(test)

export const stickers: Achievements<'race'>['stickers'] = {
  leapfrog: (moment) => overtaken(moment) > 0,
  sharedStone: (moment) =>
    moment.scores.some(
      (space, seat) =>
        seat !== moment.event.seat &&
        space > 0 &&
        space < moment.rules.spaces &&
        landsOn(moment, space),
    ),
  bigLeap: (moment) => moved(moment) === 6,
  bigSlide: (moment) => moved(moment) === -6,
  backToStart: (moment) => landsOn(moment, 0),
  doorstep: (moment) => landsOn(moment, moment.rules.spaces - 1),
  threeCalls: (moment) => isRight(moment.event) && latest(moment, isRight).length >= 3,
  echo: (moment) =>
    moment.event.roll === moment.previous?.event.roll &&
    beginsWith(3, latest(moment, isRoll), ({ roll }) => roll === moment.event.roll),
  crystalBall: (moment) =>
    isRight(moment.event) && beginsWith(4, latest(moment, isVerdict), isRight),
}

export function highlights(goes: Go[], hasWon: boolean): Highlight[] {
  const right = goes.filter(({ event }) => isRight(event)).length
  const guesses = goes.filter(({ event }) => event.type === 'guess').length
  const behind = hasWon ? most(goes, ({ comeback }) => comeback) : 0
  const passes = sum(goes.map(overtaken))
  const leap = most(goes, moved)
  const slide = most(goes, (go) => -moved(go))
  const hops = sum(goes.map((go) => Math.max(0, moved(go))))
  return [
    { phrase: phrase('race.highlight.rightCalls', { calls: right }), merit: right / 2.5 },
    { phrase: phrase('race.highlight.comeback', { behind }), merit: (behind - 1) / 5 },
    { phrase: phrase('race.highlight.passes', { times: passes }), merit: passes / 4 },
    { phrase: phrase('race.highlight.leap', { spaces: leap }), merit: (leap - 2) / 6 },
    { phrase: phrase('race.highlight.slide', { spaces: slide }), merit: (slide - 1) / 12 },
    { phrase: phrase('race.highlight.hops', { spaces: hops }), merit: Math.min(hops / 40, 0.4) },
    // A racer who never left the start has guessed at every turn.
    {
      phrase: phrase('race.highlight.calls', { calls: guesses }),
      merit: Math.min(guesses / 20, 0.3),
    },
  ]
}

export const bestGame = 'lowest'

export function recordEntries(goes: Go[]): RecordEntries {
  const { event, scores, rules } = item(goes, -1)
  return { turn: null, game: item(scores, event.seat) >= rules.spaces ? event.round + 1 : null }
}
