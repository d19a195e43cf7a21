import type { Luck } from '@shared/frames'
import type { MudEvent, MudRules } from '@shared/games/mud'
import { item } from '@shared/lists'
import type { Bests } from '@shared/records'
import { capital, count, dice, inHundred, list, number, oneIn, ordinal } from '../../state/format'
import { nameAt, RARE, type Narration, type Scene } from '../view'
import { scoringFaces, survivals } from './turn'

type Mud = Scene<'mud'>

export const anyOf = ({ stuckFaces }: MudRules): string =>
  list(stuckFaces.map(String), 'disjunction')

const warning = ({ stuckFaces }: MudRules) =>
  `Keep clear of ${list(stuckFaces.map((face) => `${face}s`))}.`

function whatSank({ faces, stuck }: MudEvent): string {
  const sunk = faces.filter((_, die) => stuck[die])
  if (sunk.length === 2 && sunk[0] === sunk[1]) return `two ${sunk[0]}s`
  return sunk.length > 2 ? dice(sunk.length) : list(sunk.map((face) => `a ${face}`))
}

export function narrate(scene: Mud): Narration {
  const { game, frame, motion } = scene
  const { event, prompt, state } = frame
  const next = prompt ? nameAt(scene, prompt.seat) : null
  if (motion && motion.beat.stage !== 'tumble') {
    const isClean = !motion.event?.stuck.includes(true)
    return { headline: isClean ? 'Nothing stuck!' : 'Splat!', detail: warning(game.rules) }
  }
  if (motion) {
    const headline = state.free === 1 ? 'The last die…' : `${next} throws ${dice(state.free)}…`
    return {
      headline,
      detail: state.free === 1 ? 'Will it stay out of the mud?' : warning(game.rules),
    }
  }
  if (!event)
    return {
      headline: `${next} goes first`,
      detail: `Throw ${dice(state.free)}. ${warning(game.rules)}`,
    }

  const name = nameAt(scene, event.seat)
  if (event.endsTurn) {
    return {
      headline: `All stuck! ${name} scored ${event.turnScore}`,
      detail: `${capital(whatSank(event))} ended the turn.${next ? ` Now it is ${next}’s turn.` : ''}`,
    }
  }

  const left = `${name} has ${state.free === 1 ? 'one last die' : `${dice(state.free)} left`}.`
  if (event.points === 0) {
    return {
      headline: `${capital(whatSank(event))} got stuck: no points`,
      detail: `Any ${anyOf(game.rules)} spoils the whole throw. ${left}`,
    }
  }
  if (event.faces.length === 1) {
    const times = survivals(scene, event.turn)
    return {
      headline: `The last die survives${times > 1 ? ` for the ${ordinal(times)} time` : ''}: +${event.points}`,
      detail: `${name} has ${count(event.turnScore, 'point')} this turn. Throw it again!`,
    }
  }
  const faces = scoringFaces(event)
  return {
    headline: `${faces.length > 1 ? `${faces.join(' + ')} = ` : ''}${count(event.points, 'point')}!`,
    detail: event.stuck.includes(true)
      ? `${capital(whatSank(event))} got stuck. ${left}`
      : `${left} ${warning(game.rules)}`,
  }
}

export function caption({ game, frame }: Mud): string {
  return frame.prompt ? `Turn ${frame.prompt.round + 1} of ${game.rules.turns}` : 'Finished'
}

export function cheers(scene: Mud, bests: (Bests | undefined)[]): string[] {
  const { event, rarity, state, scores, winners } = scene.frame
  if (!event?.endsTurn || rarity === null) return []
  const name = nameAt(scene, event.seat)
  const earlier = state.card.slice(0, -1).filter((_, turn) => turn % scores.length === event.seat)
  const isBestTurn =
    event.turnScore > Math.max(bests[event.seat]?.turn?.value ?? Infinity, ...earlier)
  const opening = isBestTurn ? `${name}’s best turn ever!` : 'What a turn!'
  const bestGames = scores.flatMap((score, seat) =>
    winners && score > (bests[seat]?.game?.value ?? Infinity)
      ? `${score} is ${nameAt(scene, seat)}’s best game ever!`
      : [],
  )
  const rate = `${capital(oneIn(rarity, 'turn'))} ${rarity < 0.015 ? 'scores' : 'score'} this much.`
  return [...(isBestTurn || rarity <= RARE ? [`${opening} ${rate}`] : []), ...bestGames]
}

export function luckWords(scene: Mud, { beats, mean }: Luck): string[] {
  const lines = scene.frame.scores.map((score, seat) =>
    score === 0
      ? `${nameAt(scene, seat)}’s 0 is as unlucky as it gets.`
      : `${nameAt(scene, seat)}’s ${score} beats ${inHundred(item(beats, seat), 'game')}.`,
  )
  return [...lines, `An average game scores ${number(mean)}.`]
}

export function describeRules(rules: MudRules): string {
  const gentle = rules.scoring === 'gentle' ? ', gentle scoring' : ''
  return `${dice(rules.dice)}, ${count(rules.turns, 'turn')} each, ${anyOf(rules)} sticks${gentle}`
}
