import type { Attachment } from 'svelte/attachments'
import type { Pose } from './poses'

type Part = 'figure' | 'head' | 'ear' | 'eyes' | 'tail' | `${'arm' | 'forearm'}${0 | 1}`

/** A part leaves its stance, passes through these transforms, and returns. */
interface Move {
  part: Part
  through: string[]
  ms: number
  times?: number
}

const swing = (part: Part, degrees: number[], ms: number, times = 1): Move => ({
  part,
  through: degrees.map((angle) => `rotate(${angle}deg)`),
  ms,
  times,
})

const bounce = (height: number, ms: number, times = 1): Move => ({
  part: 'figure',
  through: [
    'translateY(0) scale(1.05, 0.93)',
    `translateY(${-height}%) scale(0.97, 1.03)`,
    `translateY(${-height * 0.8}%) scale(1)`,
  ],
  ms,
  times,
})

const ACTS: Record<Pose, Move[]> = {
  ready: [],
  throw: [swing('arm1', [-120, -135, 28], 560), swing('figure', [-6, -8, 4], 560)],
  hope: [swing('head', [-2.5, 2.5], 320, 3)],
  cheer: [bounce(13, 480, 3), swing('forearm0', [-26], 480, 3), swing('forearm1', [-26], 480, 3)],
  splat: [
    { part: 'figure', through: ['scale(1.16, 0.8)', 'scale(1.06, 0.93)'], ms: 520 },
    swing('head', [-9, 5, -4], 950),
  ],
  clap: [swing('arm0', [42], 290, 5), swing('arm1', [42], 290, 5)],
  hop: [bounce(5, 300)],
  slide: [
    swing('arm0', [-24], 260, 3),
    swing('arm1', [-24], 220, 4),
    swing('figure', [-5, 3, -2], 800),
  ],
  think: [swing('forearm1', [12], 380, 3)],
  wave: [swing('forearm1', [-48, 10], 420, 3)],
}

/**
 * Idle moves are short, rare and started by timers, since even a delayed animation takes a layer.
 */
const IDLING: { move: Move; atSeconds: number[] }[] = [
  {
    move: { part: 'eyes', through: ['scaleY(0.1)'], ms: 170 },
    atSeconds: [1.5, 5, 9.5, 10, 15, 19, 24],
  },
  { move: { part: 'figure', through: ['scale(1.012, 1.022)'], ms: 1800 }, atSeconds: [3, 11, 19] },
  { move: swing('tail', [-14, 8, -8], 600), atSeconds: [6, 17] },
  { move: swing('ear', [-7, 2], 320), atSeconds: [8, 22] },
]

/** The most that one animal's idling lags another's. */
const STAGGER_SECONDS = 3
export const SETTLE_MS = 220

/** Plays a pose's act and then a spell of idling, on the parts marked with `data-part`. */
export const perform =
  (pose: Pose, tempo: number): Attachment =>
  (rig) => {
    if (tempo === 0) return

    function play({ part, through, ms, times = 1 }: Move) {
      const element = rig.querySelector(`[data-part=${part}]`)
      if (!element) throw new Error(`The rig has no ${part}`)
      const animation = element.animate(
        { transform: ['none', ...through, 'none'], easing: 'ease-in-out' },
        { duration: ms * tempo, iterations: times },
      )
      return { element, animation }
    }

    const lag = Math.random() * STAGGER_SECONDS
    const acting = ACTS[pose].map((move) => play(move))
    const idling = IDLING.flatMap(({ move, atSeconds }) =>
      atSeconds.map((seconds) => setTimeout(() => play(move), (seconds + lag) * 1000)),
    )

    return () => {
      // An interrupted animation eases back to rest, instead of jumping.
      const unfinished = acting
        .filter(({ animation }) => animation.playState === 'running')
        .map(({ element }) => ({ element, from: getComputedStyle(element).transform }))
      for (const timer of idling) clearTimeout(timer)
      for (const { animation } of acting) animation.cancel()
      for (const { element, from } of unfinished) {
        element.animate(
          { transform: [from, 'none'] },
          { duration: SETTLE_MS * tempo, composite: 'add' },
        )
      }
    }
  }
