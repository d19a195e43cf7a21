import type { Pose } from '../../ui/animals/look'
import type { Scene } from '../view'
import { diceAfter, throwsOf } from './turn'

/** What the field shows at one moment of a game. */
export function pictureOf(scene: Scene<'mud'>) {
  const { game, frame, motion } = scene
  const event = motion?.event ?? frame.event
  const stage = motion?.beat.stage ?? 'rest'
  const earlier = throwsOf(scene, event?.turn ?? 0)
  const isAloft = stage === 'tumble' || stage === 'landed'
  const dice = isAloft
    ? diceAfter(game.rules, earlier, event)
    : diceAfter(game.rules, motion?.event ? [...earlier, motion.event] : earlier)

  const isSinking = stage === 'sink' || stage === 'splash'
  const hasSplashed = !isAloft && !isSinking
  const isSpoilt = hasSplashed && event?.points === 0
  const isScoring = (stage === 'score' || stage === 'rest') && Boolean(event?.points)
  const isTense = stage === 'tumble' && event?.faces.length === 1
  // Between turns the next player has stepped up, and the last one is still covered in mud.
  const isBetweenTurns = stage === 'rest' && (event?.endsTurn ?? true)
  const thrower = (isBetweenTurns ? frame.prompt?.seat : undefined) ?? event?.seat ?? 0

  function poseOf(seat: number): Pose {
    if (isBetweenTurns && frame.winners) return frame.winners.includes(seat) ? 'cheer' : 'clap'
    if (isBetweenTurns) return seat === thrower ? 'wave' : seat === event?.seat ? 'splat' : 'ready'
    if (isTense) return 'hope'
    if (seat !== thrower) return isScoring ? 'clap' : isSpoilt ? 'hope' : 'ready'
    if (stage === 'tumble') return 'throw'
    if (stage === 'ask') return 'think'
    return isScoring ? 'cheer' : hasSplashed ? 'splat' : 'hope'
  }

  function mudOn(seat: number): number {
    if (seat !== event?.seat) return 0
    const sunk = dice.filter(({ stuck }) => stuck).length
    return (isSinking ? sunk - event.stuck.filter(Boolean).length : sunk) / dice.length
  }

  return { event, stage, dice, thrower, isSpoilt, isScoring, isBetweenTurns, poseOf, mudOn }
}

export type Picture = ReturnType<typeof pictureOf>
