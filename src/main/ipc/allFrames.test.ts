import { expect, onTestFinished, test, vi } from 'vitest'
import { CLASSIC } from '@shared/games'
import { lasting } from '@shared/games/mud'
import { framesOf } from '../engine/fold'
import { runJob } from '../jobs/catalogue'
import { randomGame } from '../testing/randomGame'
import { openings } from './allFrames'

const game = randomGame(1, { rules: lasting(CLASSIC.mud, { target: 100 }) })

/** Opens the game by a clock that goes on so far at each reading. */
async function open(tick, leavers = 0) {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += tick))
  onTestFinished(() => clock.mockRestore())
  const [events, jobs] = [[], vi.fn(runJob)]
  function emit(event) {
    events.push(event)
    if (jobs.mock.calls.length > 0 && leavers-- > 0) leave(game.id)
  }
  const { allFrames, leave } = openings({ desktop: { emit }, runJob: jobs })
  const ask = () => allFrames(structuredClone(game)).catch(({ code }) => code)
  const [frames] = await Promise.all([ask(), ask()])
  return { frames, events, jobs, ask }
}

test('a quick game opens on main, without a word', async () => {
  const { frames, events, jobs } = await open(0)
  expect(frames).toEqual(framesOf(game))
  expect(events).toEqual([])
  expect(jobs).not.toHaveBeenCalled()
})

test('a slow game is finished by one worker, and its progress never goes back', async () => {
  const { frames, events, jobs } = await open(30)
  expect(frames).toEqual(framesOf(game))
  expect(jobs).toHaveBeenCalledOnce()
  const [[, { from }]] = jobs.mock.calls
  const steps = events.map(({ done }) => done)
  expect(steps).toEqual(steps.toSorted((a, b) => a - b))
  expect([steps[0] < from, from < steps.at(-1)]).toEqual([true, true])
})

test('the worker stops once all who asked have left, and the game can be opened again', async () => {
  expect((await open(30, 1)).frames).toEqual(framesOf(game))
  const { frames, events, ask } = await open(30, 2)
  expect(frames).toBe('cancelled')
  expect(events.at(-1).done).toBeLessThan(game.inputs.length / 2)
  expect(await ask()).toEqual(framesOf(game))
})
