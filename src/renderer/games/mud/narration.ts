import type { MudEvent, MudRules } from '@shared/games/mud'
import { say, t } from '@shared/messages'
import type { Bests } from '@shared/model/records'
import { rateOf } from '../../state/format'
import { nameAt, RARE, sentences, spoken, type Narration, type Scene } from '../view'
import { survivals } from './turn'

type Mud = Scene<'mud'>

function warning({ stuckFaces }: MudRules): string {
  const [a = 0, b = 0, c = 0] = stuckFaces
  return t('mud.keepClear', { count: stuckFaces.length, a, b, c })
}

/** For the messages that name the dice that stuck. */
export function stuckDiceOf({ faces, stuck }: MudEvent) {
  const sunk = faces.filter((_, die) => stuck[die])
  const [a = 0, b = 0] = sunk
  return { count: sunk.length, areTwins: a === b, a, b }
}

const scored = ({ scoring, points }: MudEvent) =>
  scoring.length > 1
    ? t('mud.sum', { sum: scoring.map(say).join(' + '), points })
    : t('mud.scores', { points })

function whileMoving(scene: Mud, { beat, event }: NonNullable<Mud['motion']>): Narration {
  const { prompt, state } = scene.frame
  const detail = warning(scene.game.rules)
  if (beat.stage === 'score' && event) return { headline: scored(event), detail }
  if (beat.stage !== 'tumble') {
    return {
      headline: event?.stuck.includes(true) ? t('mud.splat') : t('mud.nothingStuck'),
      detail,
    }
  }
  if (state.free === 1) return { headline: t('mud.lastDie'), detail: t('mud.willItStay') }
  const name = nameAt(scene, prompt?.seat ?? 0)
  return { headline: t('mud.throwing', { name, count: state.free }), detail }
}

export function narrate(scene: Mud): Narration {
  if (scene.motion) return whileMoving(scene, scene.motion)
  const { rules } = scene.game
  const { event, prompt, state } = scene.frame
  const next = prompt && { name: nameAt(scene, prompt.seat) }
  if (!event) {
    return {
      headline: t('table.goesFirst', { name: nameAt(scene, 0) }),
      detail: sentences(t('mud.throwDice', { count: state.free }), warning(rules)),
    }
  }

  const name = nameAt(scene, event.seat)
  const { points, turnScore, faces } = event
  const dice = t('table.threw', { name, faces: { allOf: faces } })
  if (event.endsTurn) {
    return {
      headline: t('mud.allStuck', { name, points: turnScore }),
      detail: sentences(t('mud.endedTurn', stuckDiceOf(event)), next && t('table.nextTurn', next)),
    }
  }

  const left = t('mud.diceLeft', { name, count: state.free })
  if (points === 0) {
    return {
      dice,
      headline: t('mud.spoilt', stuckDiceOf(event)),
      detail: sentences(t('mud.anySpoils', { faces: { anyOf: rules.stuckFaces } }), left),
    }
  }
  if (event.faces.length === 1) {
    return {
      headline: t('mud.survives', { times: survivals(scene, event.turn), points }),
      detail: t('mud.throwItAgain', { name, points: turnScore }),
    }
  }
  return {
    headline: scored(event),
    dice: event.stuck.includes(true) ? dice : undefined,
    detail: event.stuck.includes(true)
      ? sentences(t('mud.gotStuck', stuckDiceOf(event)), left)
      : sentences(left, warning(rules)),
  }
}

export function caption({ game: { rules }, frame: { prompt, story } }: Mud): string {
  if (!prompt) return t('table.finished')
  const turn = prompt.round + 1
  if (rules.target === undefined) return t('mud.turnOf', { turn, turns: rules.turns })
  const { target } = rules
  return story.isLastRound
    ? t('mud.lastRoundTo', { target })
    : t('mud.roundTo', { round: turn, target })
}

export function cheers(scene: Mud, bests: (Bests | undefined)[]): string[] {
  const { event, rarity, scores, winners } = scene.frame
  if (!event?.endsTurn || rarity === null) return []
  const earlier = scene.past
    .slice(0, -1)
    .flatMap(({ event: past }) =>
      past?.endsTurn && past.seat === event.seat ? past.turnScore : [],
    )
  const isBest = event.turnScore > Math.max(bests[event.seat]?.turn?.value ?? Infinity, ...earlier)
  const turn = sentences(
    isBest ? t('mud.bestTurnEver', { name: nameAt(scene, event.seat) }) : t('mud.whatATurn'),
    t('mud.turnRate', rateOf(rarity)),
  )
  const games = scores.flatMap((score, seat) =>
    winners && score > (bests[seat]?.game?.value ?? Infinity)
      ? t('mud.bestGameEver', { name: nameAt(scene, seat), score })
      : [],
  )
  return isBest || rarity <= RARE ? [turn, ...games] : games
}

export function describeRules(rules: MudRules): string {
  const turn = { dice: rules.dice, faces: { anyOf: rules.stuckFaces }, scoring: rules.scoring }
  return rules.target === undefined
    ? t('mud.rules', { ...turn, turns: rules.turns })
    : t('mud.targetRules', { ...turn, target: rules.target })
}

export function speak(scene: Scene<'mud'>): string[] {
  const { event, prompt, state } = scene.frame
  const next = prompt ? [t('spoken.turn', { name: nameAt(scene, prompt.seat) })] : []
  if (!event) return [...next, t('mud.spoken.throw')]
  const { seat, scoring, points, turnScore, stuck, endsTurn } = event
  if (endsTurn) {
    return [
      t('mud.spoken.allStuck', {
        name: nameAt(scene, seat),
        points: turnScore,
        score: spoken(turnScore),
      }),
      ...next,
    ]
  }
  const count = stuck.filter(Boolean).length
  const sum = { terms: { allOf: scoring.map(spoken) }, total: spoken(points) }
  return [
    count > 0 && t('mud.spoken.stuck', { count, number: spoken(count) }),
    scoring.length > 1 && t('spoken.make', sum),
    scoring.length === 1 && t('mud.spoken.points', { points, number: spoken(points) }),
    count > 0 && state.free === 1 && t('mud.spoken.lastDie'),
  ].filter((sentence) => sentence !== false)
}
