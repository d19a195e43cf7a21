import type { RaceEvent, RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { sumLevelOf } from '@shared/model/player'
import type { Bests } from '@shared/model/records'
import { rateOf } from '../../state/format'
import { nameAt, RARE, sentences, spoken, type Narration, type Scene } from '../view'

type Race = Scene<'race'>
type Landing = Extract<RaceEvent, { to: number }>

/** Who is home and cannot be caught, while the others may still be finishing the round. */
export function winnerSoFar({ frame: { state, chances } }: Race): number | null {
  return state.firstHome !== null && chances.win[state.firstHome] === 1 ? state.firstHome : null
}

function whatNext(scene: Race): string {
  const { prompt, state } = scene.frame
  if (!prompt) return ''
  const name = nameAt(scene, prompt.seat)
  if (state.firstHome === null) return t('table.nextTurn', { name })
  const names = { name, home: nameAt(scene, state.firstHome) }
  return winnerSoFar(scene) === null ? t('race.lastRoundTold', names) : t('race.wonTold', names)
}

/** A move back that stops at space 0 is `toStart`, since its roll would overstate it. */
export function wayOf({ from, to, roll }: Landing) {
  if (to > from) return 'forward'
  if (to === from) return 'stay'
  return from - to === roll ? 'back' : 'toStart'
}

function whileMoving(scene: Race, { beat, event }: NonNullable<Race['motion']>): Narration {
  const name = nameAt(scene, event?.seat ?? 0)
  if (beat.stage === 'tumble' || !event) {
    const guess = scene.frame.state.chance?.guess
    return guess
      ? { headline: t('race.willItBe', { call: guess }), detail: t('race.rollsSecond', { name }) }
      : { headline: t('race.rolls', { name }), detail: t('race.whatIsAChance') }
  }
  const { roll } = event
  if (event.type !== 'verdict')
    return { headline: t('race.rolled', { name, roll }), detail: t('race.countHops') }
  const { face, parity, right } = event
  return {
    headline: t('race.verdict', { face, parity, right }),
    detail: t('race.goes', { name, roll, way: wayOf(event) }),
  }
}

export function narrate(scene: Race): Narration {
  if (scene.motion) return whileMoving(scene, scene.motion)
  const { event } = scene.frame
  const name = nameAt(scene, event?.seat ?? 0)
  switch (event?.type) {
    case undefined:
      return {
        headline: t('table.goesFirst', { name }),
        detail: t('race.raceTo', scene.game.rules),
      }
    case 'move': {
      const { from, roll, to } = event
      return { headline: t('race.hopsOn', { name, from, roll, to }), detail: whatNext(scene) }
    }
    case 'chance': {
      const { roll, ifRight, ifWrong } = event
      const landings =
        !sumLevelOf(item(scene.players, event.seat)) && t('race.stakes', { ifRight, ifWrong })
      return {
        headline: t('race.chance', { name, roll }),
        detail: sentences(t('race.oddOrEven'), landings),
      }
    }
    case 'guess':
      return {
        headline: t('race.calls', { name, call: event.guess }),
        detail: t('race.rollSecond'),
      }
    case 'verdict': {
      const { face, parity, to, guess } = event
      return {
        headline: t('race.landing', { face, parity, name, to, way: wayOf(event) }),
        detail: sentences(t('race.callWas', { call: guess }), whatNext(scene)),
      }
    }
  }
}

export function caption(scene: Race): string {
  const { prompt, state } = scene.frame
  if (!prompt) return t('table.finished')
  if (state.firstHome === null) return t('race.round', { round: prompt.round + 1 })
  const winner = winnerSoFar(scene)
  return winner === null
    ? t('race.lastRound')
    : t('race.finishing', { name: nameAt(scene, winner) })
}

export function cheers(scene: Race, bests: (Bests | undefined)[]): string[] {
  const { event, rarity } = scene.frame
  if (!event || rarity === null) return []
  const turns = event.round + 1
  const isBest = turns < (bests[event.seat]?.game?.value ?? 0)
  if (!isBest && rarity > RARE) return []
  const name = nameAt(scene, event.seat)
  return [
    sentences(
      isBest ? t('race.fastestEver', { name }) : t('race.whatARun'),
      t('race.runRate', { turns, ...rateOf(rarity) }),
    ),
  ]
}

export const describeRules = (rules: RaceRules): string => t('race.rules', rules)

export function speak(scene: Scene<'race'>): string[] {
  const { event, prompt } = scene.frame
  const next = prompt ? [t('spoken.turn', { name: nameAt(scene, prompt.seat) })] : []
  if (!event) return [...next, t('race.spoken.roll')]
  const name = nameAt(scene, event.seat)
  if (event.type === 'chance') return [t('race.spoken.chance', { roll: spoken(event.roll) })]
  if (event.type === 'guess') return [t('race.spoken.called', { name, call: event.guess })]

  const { from, roll, to } = event
  const moveSentence =
    event.type === 'verdict'
      ? t('race.spoken.verdict', {
          ...event,
          name,
          face: spoken(event.face),
          to: spoken(to),
          stays: to === from,
        })
      : t('spoken.make', { terms: { allOf: [from, roll].map(spoken) }, total: spoken(to) })
  const home = to >= scene.game.rules.spaces ? [t('race.spoken.home', { name })] : []
  return [
    from === 0 && event.type === 'move'
      ? t('race.spoken.firstHops', { name, to: spoken(to) })
      : moveSentence,
    ...home,
    ...next,
  ]
}
