import { expect, test } from 'vitest'
import * as script from '../games/mud/beats'
import { manualClock, openGame, participant } from '../testing/table'
import { Playback } from './playback.svelte'

function atTheStart({ pace = 1, isStill = false } = {}) {
  const { clock, pass } = manualClock()
  const sounds = []
  const playback = new Playback(openGame('mud', '11346 22222', { dice: 'app' }), script, {
    ...{
      clock,
      seated: (ids) => ids.map((id) => participant(id)),
      playSound: ({ name }) => sounds.push(name),
    },
    ...{ pace: () => pace, isStill: () => isStill },
  })
  playback.jump(0)
  return { playback, pass, sounds }
}

test('the cursor moves only once the dice have landed', async () => {
  const { playback, pass, sounds } = atTheStart()
  void playback.advance()
  await pass(700)
  expect(playback.scene).toMatchObject({
    past: { length: 1 },
    motion: { beat: { stage: 'tumble' } },
  })
  await pass(5_000)
  expect(playback.scene).toMatchObject({ frame: { scores: [15, 0] }, motion: null })
  expect(sounds).toEqual(['rattle', 'score'])
})

test.each([{ pace: 0 }, { isStill: true }])('with %j a step takes no time', async (settings) => {
  const { playback } = atTheStart(settings)
  await playback.advance()
  expect(playback.at).toBe(1)
})

test('hurrying finishes a step, and a jump abandons it', async () => {
  const { playback, pass } = atTheStart()
  void playback.advance()
  playback.hurry()
  await pass(0)
  expect(playback.at).toBe(1)
  void playback.advance()
  playback.jump(0)
  await pass(5_000)
  expect([playback.at, playback.isMoving]).toEqual([0, false])
})

test('a question waits for its answer, however it is hurried', async () => {
  const { playback, pass } = atTheStart({ pace: 0 })
  void playback.advance({ level: 'add' })
  playback.hurry()
  await pass(60_000)
  expect([playback.at, playback.scene.attempt.question.answer]).toEqual([0, 15])
  playback.answer(14)
  expect(playback.scene.attempt.misses).toBe(1)
  playback.answer(15)
  await pass(0)
  expect(playback.scene).toMatchObject({ frame: { at: 1 }, attempt: null, isPraised: true })
})

test('a hurried step still makes its last sound', async () => {
  const { playback, sounds } = atTheStart({ pace: 0 })
  await playback.advance()
  await playback.advance()
  expect(sounds).toEqual(['score', 'splat'])
})

test('rewinding forgets the frames after it', () => {
  const { playback } = atTheStart()
  playback.rewind(1)
  playback.jump(Infinity)
  expect([playback.at, playback.last]).toEqual([1, 1])
})
