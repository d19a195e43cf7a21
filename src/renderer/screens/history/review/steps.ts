import { isInside, shortcutOf } from '../../../state/keys'
import type { Playback } from '../../../table/playback.svelte'
import type { Autoplay } from './autoplay.svelte'
import { throwFrames, turnsOf } from './story'

export type Steps = ReturnType<typeof stepsFor>

/** The ways to move through a review, and their keys. */
export function stepsFor(playback: Playback, autoplay: Autoplay) {
  const { frames, last } = playback
  const throws = throwFrames(frames).map(({ at }) => at)
  const turns = turnsOf(frames).map(({ to }) => to)
  const back = (stops: number[]) => () =>
    autoplay.seek(stops.findLast((at) => at < playback.at) ?? 0)
  const on = (stops: number[]) => () => autoplay.seek(stops.find((at) => at > playback.at) ?? last)
  const steps = {
    throwBack: back(throws),
    throwOn: on(throws),
    turnBack: back(turns),
    turnOn: on(turns),
  }

  const keys: Record<string, () => void> = {
    arrowleft: steps.throwBack,
    arrowright: steps.throwOn,
    pageup: steps.turnBack,
    pagedown: steps.turnOn,
    home: () => autoplay.seek(0),
    end: () => autoplay.seek(last),
    ' ': () => autoplay.toggle(),
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcutOf(event, { repeats: event.key !== ' ' })
    const action = keys[key ?? '']
    if (!action || (key === ' ' && isInside(event, 'button'))) return
    event.preventDefault()
    action()
  }

  return { ...steps, onkeydown }
}
