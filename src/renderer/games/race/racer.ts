import { item } from '@shared/lists'
import { sumLevelOf } from '@shared/model/player'
import type { Pose } from '../../ui/animals/look'
import type { Scene } from '../view'

/** What one lane shows at one moment of a game. */
export interface Racer {
  space: number
  /** Where its move began, if that was the game's latest move. */
  from?: number
  pose: Pose
  /** How long it takes to reach `space`. */
  time: number
  isMuddy: boolean
  /** Where a right and a wrong guess would lead. */
  fork?: { ifRight: number; ifWrong: number }
  /** The stones to count along, after a wrong answer. */
  counted?: number[]
}

/** For a racer who is not the one moving. */
function watching({ game, frame, motion }: Scene<'race'>, seat: number): Pose {
  const { event, state, prompt, scores } = frame
  if (item(scores, seat) >= game.rules.spaces) return 'cheer'
  if (state.chance) return 'hope'
  if (motion) return 'ready'
  if (prompt?.seat === seat) return 'wave'
  return event?.type === 'verdict' && event.right ? 'clap' : 'ready'
}

export function racerAt(scene: Scene<'race'>, seat: number): Racer {
  const { game, frame, motion, attempt, tempo } = scene
  const event = motion?.event ?? frame.event
  const standing = { space: item(frame.scores, seat), time: 0, isMuddy: false }
  if (event?.seat !== seat) return { ...standing, pose: watching(scene, seat) }

  const stage = motion?.beat.stage
  if (stage === 'tumble' || !('to' in event)) {
    const { chance } = frame.state
    // The landing spaces are hidden from a child who will be asked the sum.
    const fork = chance && !sumLevelOf(item(scene.players, seat)) ? chance : undefined
    return { ...standing, fork, pose: stage === 'tumble' && !chance ? 'throw' : 'hope' }
  }

  const { from, to } = event
  const after = (steps = 0) => from + Math.sign(to - from) * steps
  const isWrong = event.type === 'verdict' && !event.right
  if (attempt) {
    const counted = attempt.misses > 0 ? attempt.question.steps.flat() : undefined
    return {
      ...standing,
      from,
      space: after(attempt.stepsTaken),
      time: 300 * tempo,
      pose: 'think',
      counted,
    }
  }
  if (motion?.beat.step !== undefined) {
    const pose = isWrong ? 'slide' : 'hop'
    return {
      from,
      space: after(motion.beat.step),
      time: motion.beat.time * tempo,
      pose,
      isMuddy: isWrong,
    }
  }
  if (motion) return { ...standing, pose: isWrong ? 'hope' : 'ready' }
  const isGlad = event.type === 'verdict' || to >= game.rules.spaces
  return {
    ...standing,
    from,
    isMuddy: isWrong,
    pose: isWrong ? 'slide' : isGlad ? 'cheer' : 'ready',
  }
}
