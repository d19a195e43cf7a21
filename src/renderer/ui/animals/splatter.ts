import { line, moved, oval, patch, type Shape } from './shapes'

const MUD = 'var(--mud)'
const GLINT = '#a87a4c'

const splat = (x: number, y: number, size: number, turn: number) =>
  moved(
    `translate(${x} ${y}) rotate(${turn}) scale(${size})`,
    patch(
      'M-3-7C-3-13 5-13 4-7C5-4 8-9 11-6S7-1 8 1C14 4 10 10 5 6C2 6 4 12-1 11S-3 5-6 6C-12 9-14 1-8 0C-7-2-13-5-9-8C-7-9-4-4-3-7Z' +
        oval(13, -11, 1.8) +
        oval(-12, 11, 1.4),
      MUD,
    ),
    line('M-3-1q1-2.5 4-2.5', GLINT, 1.5),
  )

export type MuddyPart = 'boot' | 'trunk' | 'head'

/** In the order they land: one for each of the ten dice that can be stuck. */
const SPLATS: { on: MuddyPart; shapes: Shape[] }[] = [
  {
    on: 'boot',
    shapes: [
      patch(
        'M-20 19Q-17 13-13 16Q-10 19-8 13Q-5 8-2 14Q1 19 4 13Q7 8 11 13V24Q11 29.5 6 29.5H-15Q-23 29.5-20 19Z',
        MUD,
      ),
      line('M-16 22q1-2 4-2M-5 16v3M7 15v5', GLINT, 1.8),
    ],
  },
  { on: 'trunk', shapes: splat(-15, -45, 1, 0) },
  { on: 'head', shapes: splat(34, 17, 0.9, 40) },
  { on: 'trunk', shapes: splat(7, -37, 0.8, 130) },
  { on: 'head', shapes: splat(-3, -22, 0.9, 200) },
  { on: 'head', shapes: splat(-32, 21, 0.85, 290) },
  { on: 'trunk', shapes: splat(0, -61, 0.8, 70) },
  { on: 'head', shapes: splat(37, -7, 0.7, 160) },
  { on: 'head', shapes: splat(-38, -3, 0.65, 20) },
  {
    on: 'head',
    shapes: [
      patch(
        'M-21-40Q-18-49-5-48Q3-55 11-47Q22-47 23-39Q21-35 14-37V-28a3 3 0 0 1-6 0V-34Q2-37-1-34Q-7-32-11-37Q-19-34-21-40Z',
        MUD,
      ),
      line('M-12-43q4-3 9-2', GLINT, 1.8),
    ],
  },
]

/** The splats on one part of an animal that is this muddy, from 0 to 1. */
export const splatsOn = (part: MuddyPart, mud: number): Shape[][] =>
  SPLATS.filter(({ on }, index) => on === part && index / SPLATS.length < mud).map(
    ({ shapes }) => shapes,
  )
