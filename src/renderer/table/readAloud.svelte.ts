import { untrack } from 'svelte'
import type { Ending } from '@shared/model/stickers'
import type { Attempt } from '../games/view'
import { saved } from '../state/saved.svelte'
import { voice } from '../ui/voice.svelte'
import { highlightsAloud } from './ending/narration'
import type { Playback } from './playback.svelte'
import { speechFor, speechForSum } from './narration'

/** While the calling component lives, says each frame as it is reached, and each sum as it is asked. */
export function readAloud(playback: Playback, ending?: () => Ending | undefined): void {
  const attempt = $derived(playback.scene.attempt)
  const isMoving = $derived(playback.isMoving)
  const isOn = $derived(saved.settings.readAloud)
  let before: Attempt | null = null

  $effect(() => {
    void playback.at
    const hasStepped = attempt !== null && attempt.stepsTaken > (before?.stepsTaken ?? 0)
    before = attempt
    if (!isOn || (isMoving && !attempt)) return
    const finale = ending?.()
    untrack(() => {
      const { scene } = playback
      // The last frame waits for its highlights, which would cut it short.
      if (scene.frame.winners && ending && !finale) return
      void voice.say(
        attempt
          ? speechForSum(attempt, hasStepped)
          : [...speechFor(scene), ...(finale ? highlightsAloud(scene, finale) : [])],
      )
    })
  })
}
