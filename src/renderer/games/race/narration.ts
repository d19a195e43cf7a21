import type { Luck } from '@shared/frames'
import type { RaceEvent, RaceRules } from '@shared/games/race'
import { item } from '@shared/lists'
import type { Bests } from '@shared/records'
import { capital, count, inHundred, oneIn } from '../../state/format'
import { nameAt, RARE, type Narration, type Scene } from '../view'

type Race = Scene<'race'>
type Landing = Extract<RaceEvent, { to: number }>

function whatNext(scene: Race): string {
  const { prompt, state } = scene.frame
  if (!prompt) return ''
  const next = nameAt(scene, prompt.seat)
  if (state.firstHome === null) return `Now it is ${next}’s turn.`
  const home = nameAt(scene, state.firstHome)
  return scene.game.rules.finish === 'first'
    ? `${home} has won the race! ${next} still finishes the round.`
    : `Last round! ${home} is home, but the furthest wins. ${next} to roll.`
}

const parityOf = ({ face, guess, right }: Extract<RaceEvent, { type: 'verdict' }>) =>
  `${face} is ${right === (guess === 'odd') ? 'odd' : 'even'}`

/** A move back that space 0 cuts short is told by where it ends, since its roll would mislead. */
function journey(name: string, { from, to, roll }: Landing): string {
  if (to > from) return `${name} goes forward ${roll}.`
  if (to === from) return `${name} stays on 0.`
  return from < roll ? `${name} goes back to 0.` : `${name} goes back ${roll}.`
}

function landing(scene: Race, event: Landing): Narration {
  const { from, to, roll } = event
  const name = nameAt(scene, event.seat)
  if (event.type === 'move') {
    return { headline: `${name} hops on: ${from} + ${roll} = ${to}`, detail: whatNext(scene) }
  }

  const way = to > from ? `hops on to ${to}` : to < from ? `goes back to ${to}` : 'stays on 0'
  return {
    headline: `${parityOf(event)}: ${name} ${way}`,
    detail: `The call was ${event.guess}. ${whatNext(scene)}`,
  }
}

export function narrate(scene: Race): Narration {
  const { event, prompt, state } = scene.frame
  const next = prompt ? nameAt(scene, prompt.seat) : ''
  const landed = scene.motion?.beat.stage === 'tumble' ? null : scene.motion?.event
  if (landed?.type === 'verdict') {
    return {
      headline: `${parityOf(landed)}: ${landed.right ? 'right' : 'wrong'} call`,
      detail: journey(next, landed),
    }
  }
  if (landed) return { headline: `${next} rolled a ${landed.roll}`, detail: 'Count the hops!' }
  if (scene.motion) {
    return state.chance?.guess
      ? { headline: `Will it be ${state.chance.guess}?`, detail: `${next} rolls the second die…` }
      : { headline: `${next} rolls…`, detail: 'A 3 or a 6 is a chance.' }
  }
  if (!event)
    return { headline: `${next} goes first`, detail: `Race to space ${scene.game.rules.spaces}!` }
  if (event.type === 'call') {
    return { headline: `${next} calls ${event.guess}`, detail: 'Now roll the second die.' }
  }
  if (event.type !== 'chance') return landing(scene, event)

  const stakes = item(scene.players, event.seat).addsUp
    ? ''
    : ` Right goes to ${event.ifRight}, wrong to ${event.ifWrong}.`
  return {
    headline: `Chance! ${next} rolled a ${event.roll}`,
    detail: `Will the next roll be odd or even?${stakes}`,
  }
}

export function caption(scene: Race): string {
  const { prompt, state } = scene.frame
  if (!prompt) return 'Finished'
  if (state.firstHome === null) return `Round ${prompt.round + 1}`
  const isWon = scene.game.rules.finish === 'first'
  return isWon ? `${nameAt(scene, state.firstHome)} has won · finishing the round` : 'Last round'
}

export function cheers(scene: Race, bests: (Bests | undefined)[]): string[] {
  const { event, rarity } = scene.frame
  if (!event || rarity === null) return []
  const turns = Math.floor(event.turn / scene.players.length) + 1
  const isBest = turns < (bests[event.seat]?.game?.value ?? 0)
  if (!isBest && rarity > RARE) return []
  const opening = isBest ? `${nameAt(scene, event.seat)}’s fastest race ever!` : 'What a run!'
  return [
    `${opening} ${capital(oneIn(rarity, 'racer'))} can expect to be home within ${count(turns, 'turn')}.`,
  ]
}

export function luckWords(scene: Race, { beats }: Luck): string[] {
  const { scores, state } = scene.frame
  const turns = count(state.turn / scores.length, 'turn')
  return scores.map((space, seat) => {
    const name = nameAt(scene, seat)
    const others = inHundred(item(beats, seat), 'racer')
    if (space >= scene.game.rules.spaces)
      return `${name} was home in ${turns}, quicker than ${others}.`
    if (space === 0) return `${name} was on space 0 after ${turns}, as unlucky as it gets.`
    return `${name}’s space ${space} after ${turns} beats ${others}.`
  })
}

export const describeRules = ({ spaces, finish }: RaceRules): string =>
  `${spaces} spaces, ${finish === 'first' ? 'first to the end' : 'furthest'} wins`
