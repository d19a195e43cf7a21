import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { binned } from '@shared/testing/binned'
import { openApp } from '../../main/testing/app'
import * as mud from '../games/mud/beats'
import * as race from '../games/race/beats'
import { manualClock, inputsOf, participant } from '../testing/table'
import { LiveGame } from './liveGame.svelte'
import { Playback } from './playback.svelte'
import { ThrowEntry } from './throwEntry.svelte'

/** A live game connected to the real main process. */
async function table(kind, dice, { computerSeat, addsUp } = {}) {
  const app = await openApp()
  const seats = await app.addPlayers('Mia', 'Dad')
  const opened = await app.ask('startGame', { kind, rules: CLASSIC[kind], dice, seats })
  const { clock, pass } = manualClock()
  const playback = new Playback(opened, { mud, race }[kind], {
    ...{ clock, playSound: () => {}, pace: () => 1, isStill: () => false },
    seated: (ids) =>
      ids.map((id, seat) => participant(id, { computer: seat === computerSeat, addsUp })),
  })
  const bridge = new Proxy({}, { get: (_, method) => (request) => app.call(method, request) })
  const problems = []
  const live = new LiveGame(playback, { bridge, clock, showProblem: (text) => problems.push(text) })
  const gameId = opened.game.id
  return {
    ...{ app, gameId, playback, live, pass, problems },
    saved: async () => (await app.ask('openGame', { gameId })).game.inputs,
    async enter(text) {
      void live.play({ type: 'enter', ...inputsOf(text)[0] })
      await live.finishAnimation()
    },
    /** Does what the table's effect would. */
    async playByItself() {
      while (live.planAutomaticMove()) await pass(10_000)
    },
  }
}

test('a move is saved before it is shown, and a second press meanwhile plays nothing', async () => {
  const { live, playback, pass, saved } = await table('mud', 'app')
  void live.play({ type: 'roll' })
  expect(await live.play({ type: 'roll' })).toBe(false)
  await pass(1)
  expect([(await saved()).length, playback.at]).toEqual([1, 0])
  await pass(10_000)
  expect(playback.at).toBe(1)
})

test('the controls rest between turns', async () => {
  const { live, pass, enter } = await table('race', 'real')
  await enter('4')
  expect(live.isReady).toBe(false)
  await pass(500)
  expect(live.isReady).toBe(true)
})

test('rolling out stops where the turn ends', async () => {
  const { live, playback, pass, playByItself } = await table('mud', 'app')
  live.rollOut()
  await pass(10_000)
  await playByItself()
  expect(playback.scene.frame.event).toMatchObject({ seat: 0, endsTurn: true })
})

test('with real dice a computer only guesses, and Undo takes its guess back with the throw', async () => {
  const { live, enter, pass, playByItself, saved } = await table('race', 'real', {
    computerSeat: 0,
  })
  expect(live.planAutomaticMove()).toBeUndefined()
  await enter('3')
  await pass(500)
  await playByItself()
  expect(await saved()).toEqual([{ faces: [3] }, { guess: expect.stringMatching(/odd|even/) }])
  await live.undo()
  expect(await saved()).toEqual([])
})

test('a game that has moved on elsewhere is told, and caught up with', async () => {
  const { app, gameId, playback, enter, problems } = await table('race', 'real')
  await app.ask('play', { gameId, at: 0, move: { type: 'enter', faces: [5] } })
  await enter('1')
  expect([problems.length, playback.scene.frame.scores]).toEqual([1, [5, 0]])
})

test('after a refusal a computer waits to be pressed', async () => {
  const { app, gameId, playByItself, problems } = await table('mud', 'app', { computerSeat: 0 })
  await app.ask('moveToBin', binned('game', gameId))
  await playByItself()
  expect(problems).toHaveLength(1)
})

test('hopping all the way answers the sum, and hops that were made are not shown again', async () => {
  const { app, gameId, live, playback, pass } = await table('race', 'real', { addsUp: true })
  void live.play({ type: 'enter', faces: [4] })
  await pass(5_000)
  expect((await app.ask('openGame', { gameId })).hasOpenSum).toBe(true)
  for (let hop = 0; hop < 4; hop++) playback.takeStep()
  await pass(0)
  expect(playback.scene).toMatchObject({ isPraised: true, motion: { beat: { step: 4 } } })
  await pass(5_000)
  expect([playback.at, (await app.ask('openGame', { gameId })).hasOpenSum]).toEqual([1, undefined])
})

test('a throw with nothing to add up leaves no sum open', async () => {
  const { app, gameId, live, pass } = await table('mud', 'real', { addsUp: true })
  void live.play({ type: 'enter', faces: [2, 1, 1, 1, 1] })
  await pass(5_000)
  expect(await app.ask('openGame', { gameId })).toEqual({
    game: expect.objectContaining({ inputs: [{ faces: [2, 1, 1, 1, 1] }] }),
    frames: expect.anything(),
  })
})

test('a stray tap from before a sum does not play the next turn', async () => {
  const { live, playback, pass, saved } = await table('race', 'real', { addsUp: true })
  const entry = new ThrowEntry(live)
  entry.tap(4, { isRepeat: false })
  entry.tap(5, { isRepeat: false })
  await pass(5000)
  playback.answer(4)
  await pass(5000)
  expect(await saved()).toEqual([{ faces: [4] }])
  entry.tap(1, { isRepeat: false })
  await pass(1)
  expect(await saved()).toHaveLength(2)
})
