import { expect, onTestFinished, test, vi } from 'vitest'
import { CLASSIC } from '@shared/games'
import { lasting } from '@shared/games/mud'
import { framesOf } from '../../engine/frames'
import { runJob } from '../../jobs/catalogue'
import { randomGame } from '../../testing/randomGame'
import { createWork } from '../../work'
import { allFrames } from './opening'

const game = randomGame(1, { rules: lasting(CLASSIC.mud, { target: 100 }) })

/** Opens the game by a clock that goes on so far at each reading. */
async function open(tick, isLeftInWorker = false) {
  let now = 0
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += tick))
  onTestFinished(() => clock.mockRestore())
  const [events, jobs, stop] = [[], vi.fn(runJob), new AbortController()]
  const work = createWork(stop.signal, (progress) => {
    events.push(progress)
    if (isLeftInWorker && jobs.mock.calls.length > 0) stop.abort('left')
  })
  return { frames: await allFrames(game, jobs, work).catch(String), events, jobs }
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

test('the worker stops once the game is left', async () => {
  const { frames, events } = await open(30, true)
  expect(frames).toBe('left')
  expect(events.at(-1).done).toBeLessThan(game.inputs.length / 2)
})

test('a game ten times as long has frames that are only ten times as large', () => {
  const sizeOf = (turns) => {
    const inputs = Array(turns).fill({ faces: [2] })
    const rules = { ...game.rules, dice: 1 }
    return JSON.stringify(framesOf({ ...game, rules, inputs })).length
  }
  expect(sizeOf(1000) / sizeOf(100)).toBeLessThan(10.5)
})
