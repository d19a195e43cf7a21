import { CLASSIC } from '@shared/games'
import { framesOf } from '../../main/engine/frames'

const NAMES = ['Mia', 'Dad', 'Gran']

export const participant = (id, fields = {}) => ({
  id,
  name: id,
  token: 'pig',
  computer: false,
  addsUp: false,
  ...fields,
})

/** `36245` is a throw, and `odd` a guess. */
export const inputsOf = (text) =>
  (text.match(/\S+/g) ?? []).map((word) =>
    /\d/.test(word) ? { faces: [...word].map(Number) } : { guess: word },
  )

export function openGame(kind, text, { rules = {}, seats = 2, dice = 'real' } = {}) {
  const game = {
    id: 'game',
    kind,
    rules: { ...CLASSIC[kind], ...rules },
    seats: NAMES.slice(0, seats),
    dice,
    inputs: inputsOf(text),
  }
  return { game, frames: framesOf(game) }
}

/** The table after these inputs or, with a `stage`, on its way to the last of them. */
export function sceneOf(kind, text, { stage, ...options } = {}) {
  const { game, frames } = openGame(kind, text, options)
  const past = stage ? frames.slice(0, -1) : frames
  const motion = stage ? { event: frames.at(-1).event, beat: { stage } } : null
  return {
    game,
    players: game.seats.map((id) => participant(id)),
    past,
    frame: past.at(-1),
    motion,
  }
}

/** A clock that moves only when it is told to. */
export function manualClock() {
  let now = 0
  const timers = new Set()
  function clock(time, act) {
    const timer = { due: now + time, act }
    timers.add(timer)
    return () => timers.delete(timer)
  }
  async function pass(time) {
    const end = now + time
    for (;;) {
      await new Promise(setImmediate)
      const [next] = [...timers].sort((a, b) => a.due - b.due)
      if (!next || next.due > end) break
      timers.delete(next)
      now = next.due
      next.act()
    }
    now = end
  }
  return { clock, pass }
}
