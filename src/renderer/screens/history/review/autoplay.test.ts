import { expect, test } from 'vitest'
import * as script from '../../../games/race/beats'
import { Playback } from '../../../table/playback.svelte'
import { manualClock, openGame, participant } from '../../../testing/table'
import { Autoplay } from './autoplay.svelte'
import { highlightsOf } from './story'

function review() {
  const { clock, pass } = manualClock()
  const playback = new Playback(openGame('race', '1 2 4 5 6 odd 2 1 5 5 4 5 1 2'), script, {
    ...{ clock, seated: (ids) => ids.map((id) => participant(id)), playSound: () => undefined },
    ...{ pace: () => 1, isStill: () => false },
  })
  const autoplay = new Autoplay(playback, clock)

  /** Plays to the end, and returns the frames that were animated to. */
  async function watch() {
    const shown = []
    while (autoplay.showing) {
      const { at } = playback
      autoplay.plan()
      let hasMoved = false
      while (playback.at === at) {
        await pass(100)
        hasMoved ||= playback.isMoving
      }
      if (hasMoved || playback.scene.frame.event.type === 'guess') shown.push(playback.at)
    }
    return shown
  }
  return { playback, autoplay, watch }
}

test('a moment starts before its chance was rolled, and stops after it', async () => {
  const { playback, autoplay, watch } = review()
  autoplay.showMoment(7)
  expect(playback.at).toBe(4)
  expect(await watch()).toEqual([5, 6, 7])
  autoplay.toggle()
  expect(await watch()).toEqual([8, 9, 10, 11, 12, 13, 14])
})

test('the highlights skip the rest, and end with the game', async () => {
  const { playback, autoplay, watch } = review()
  autoplay.toggleHighlights()
  const shown = await watch()
  expect(shown).toEqual(highlightsOf(playback.frames))
  expect(shown).not.toContain(1)
  expect(shown).toEqual(expect.arrayContaining([7, 14]))
})

test('a pause or a step ends the highlights', () => {
  const { autoplay } = review()
  for (const interrupt of [
    () => autoplay.toggle(),
    () => autoplay.toggleHighlights(),
    () => autoplay.seek(0),
  ]) {
    autoplay.toggleHighlights()
    expect(autoplay.showing).toBe('highlights')
    interrupt()
    expect(autoplay.showing).toBeNull()
  }
})
