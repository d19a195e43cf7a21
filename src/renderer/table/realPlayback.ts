import { prefersReducedMotion } from 'svelte/motion'
import type { OpenGame } from '@shared/model/frames'
import type { Pace } from '@shared/model/settings'
import { viewOf } from '../games/views'
import { saved } from '../state/saved.svelte'
import { playSound } from '../ui/sound'
import { Playback, realClock, type Dependencies } from './playback.svelte'

/** What each pace multiplies a duration by. */
export const TEMPOS: Record<Pace, number> = { relaxed: 1.6, normal: 1, quick: 0.45, instant: 0 }

/** Playback with the real clock and sound, and the user's players and settings. */
export const playbackOf = (opened: OpenGame, changes: Partial<Dependencies> = {}): Playback =>
  new Playback(opened, viewOf(opened.game.kind), {
    clock: realClock,
    playSound,
    seated: saved.seated,
    pace: () => TEMPOS[saved.settings.pace],
    isStill: () => prefersReducedMotion.current,
    ...changes,
  })
