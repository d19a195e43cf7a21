import { expect, test } from 'vitest'
import * as script from '../games/race/beats'
import { Playback } from '../table/playback.svelte'
import { handClock, openGame, participant } from '../testing/table'
import { Replay } from './replay.svelte'
import { highlightsOf } from './story'

function review() {
  const { clock, pass } = handClock()
  const playback = new Playback(openGame('race', '1 2 4 5 6 odd 2 1 5 5 4 5 1 2'), script, {
    ...{ clock, seated: (ids) => ids.map((id) => participant(id)), playSound: () => undefined },
    ...{ pace: () => 1, isStill: () => false },
  })
  const replay = new Replay(playback, clock)

  /** Runs the show to its end, and gives the frames that were animated to. */
  async function watch() {
    const shown = []
    while (replay.showing) {
      const { at } = playback
      replay.plan()
      let hasMoved = false
      while (playback.at === at) {
        await pass(100)
        hasMoved ||= playback.isMoving
      }
      if (hasMoved || playback.scene.frame.event.type === 'call') shown.push(playback.at)
    }
    return shown
  }
  return { playback, replay, watch }
}

test('a moment starts before its chance was rolled, and stops after it', async () => {
  const { playback, replay, watch } = review()
  replay.showMoment(7)
  expect(playback.at).toBe(4)
  expect(await watch()).toEqual([5, 6, 7])
  replay.toggle()
  expect(await watch()).toEqual([8, 9, 10, 11, 12, 13, 14])
})

test('the highlights skip the rest, and end with the game', async () => {
  const { playback, replay, watch } = review()
  replay.toggleHighlights()
  const shown = await watch()
  expect(shown).toEqual(highlightsOf(playback.frames))
  expect(shown).not.toContain(1)
  expect(shown).toEqual(expect.arrayContaining([7, 14]))
})

test('a pause or a step ends the highlights', () => {
  const { replay } = review()
  for (const interrupt of [
    () => replay.toggle(),
    () => replay.toggleHighlights(),
    () => replay.seek(0),
  ]) {
    replay.toggleHighlights()
    expect(replay.showing).toBe('highlights')
    interrupt()
    expect(replay.showing).toBeNull()
  }
})
