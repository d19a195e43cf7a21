import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { GAMES, KINDS } from '@shared/games'
import { range, sum } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { demonstrationOf } from '../features/play/demonstrations'
import { anyGame, SEED } from '../testing/games'
import { frameAt, framesOf, luckOf } from './frames'
import { ODDS } from './games'
import { IllegalInput, promptOf, replay, transcriptOf } from './replay'
import { summarise } from './summary'

const factorial = (n) => (n < 2 ? 1 : n * factorial(n - 1))

/** Every throw of these dice, in ascending order, with how many orders it can fall in. */
function throwsOf(dice, lowest = 1) {
  if (dice === 0) return [[]]
  return FACES.slice(lowest - 1).flatMap((face) =>
    throwsOf(dice - 1, face).map((rest) => [face, ...rest]),
  )
}

function nextInputs({ guesses }, prompt) {
  if (prompt.type === 'guess') return guesses.map((guess) => [{ guess }, 1 / guesses.length])
  return throwsOf(prompt.dice).map((faces) => {
    const repeats = FACES.map((face) => factorial(faces.filter((f) => f === face).length))
    return [{ faces }, factorial(prompt.dice) / repeats.reduce((a, b) => a * b) / 6 ** prompt.dice]
  })
}

const outcomes = ({ win, draw }) => [...win, draw]
const cut = (game, length) => ({ ...game, inputs: game.inputs.slice(0, length) })

describe.each(KINDS)('%s', (kind) => {
  const always = (name, numRuns, check) =>
    test(name, () =>
      fc.assert(
        fc.property(anyGame(kind), fc.nat(), (game, pick) =>
          check(game, pick % game.inputs.length),
        ),
        { seed: SEED, numRuns },
      ),
    )

  always('chances equal the weighted chances after the next input', 60, (game, at) => {
    for (const length of [at, game.inputs.length - 1]) {
      const { rulebook, setup, state } = replay(cut(game, length))
      const weighted = range(setup.seats + 1).fill(0)
      const known = new Map()
      for (const [input, weight] of nextInputs(GAMES[kind], rulebook.prompt(setup, state))) {
        const next = rulebook.apply(setup, state, input)
        const key = JSON.stringify(next)
        if (!known.has(key)) known.set(key, outcomes(ODDS[kind].chances(setup, next)))
        known.get(key).forEach((chance, index) => (weighted[index] += weight * chance))
      }
      expect(outcomes(ODDS[kind].chances(setup, state))).toEqual(
        weighted.map((chance) => expect.closeTo(chance, 10)),
      )
    }
  })

  always('chances add up to 1, never rule out the result, and end certain', 20, (game) => {
    const frames = framesOf(game)
    const { winners, chances } = frames.at(-1)
    const result = winners.length > 1 ? game.seats.length : winners[0]
    expect(outcomes(chances)).toEqual(outcomes(chances).map((_, index) => Number(index === result)))
    for (const frame of frames) {
      expect(sum(outcomes(frame.chances))).toBeCloseTo(1, 12)
      expect(outcomes(frame.chances)[result]).toBeGreaterThan(0)
    }
  })

  always('a game cut anywhere resumes in the same frame', 30, (game, at) => {
    const resumed = frameAt(replay(JSON.parse(JSON.stringify(cut(game, at)))), at)
    expect(resumed).toEqual(frameAt(replay(game), at))
    expect(resumed.winners).toBeNull()
  })

  always('seats play in order, and all get as many turns', 30, (game) => {
    const { rulebook, setup, steps } = replay(game)
    const turns = new Map(
      steps.map((step) => rulebook.describe(setup, step)).map((e) => [e.turn, e.seat]),
    )
    expect(turns.size % setup.seats).toBe(0)
    expect([...turns.values()]).toEqual(range(turns.size).map((turn) => turn % setup.seats))
  })

  always('an input that was not asked for is refused', 30, (game, at) => {
    const { inputs } = cut(game, at)
    const prompt = promptOf(replay(cut(game, at)))
    const wrong =
      prompt.type === 'guess'
        ? [{ faces: [1] }]
        : [{ guess: 'odd' }, { faces: [] }, { faces: range(prompt.dice + 1).fill(1) }]
    for (const input of wrong) {
      expect(() => replay({ ...game, inputs: [...inputs, input] })).toThrow(IllegalInput)
    }
    expect(() => replay({ ...game, inputs: [...game.inputs, { faces: [1] }] })).toThrow(
      'objection.gameOver',
    )
  })

  always("an unfinished transcript is the start of the whole game's", 30, (game, at) => {
    const whole = transcriptOf(game, game.seats)
    const start = transcriptOf(cut(game, at), game.seats)
    expect(start.length).toBeLessThan(whole.length)
    expect(whole.startsWith(start)).toBe(true)
  })

  always('the demonstration keeps to the rules, and ends with a turn', 30, (game) => {
    const { event, prompt } = demonstrationOf(game).at(-1)
    expect(prompt.turn).toBe(event.turn + 1)
  })

  always('the summary counts every die, and luck follows the scores', 20, (game) => {
    const { seats } = summarise(game)
    const { scores } = frameAt(replay(game), game.inputs.length)
    const dice = game.inputs.flatMap(({ faces = [] }) => faces)
    expect(sum(seats.flatMap(({ faces }) => faces))).toBe(dice.length)
    const { betterThan, distribution } = luckOf(game)
    expect(sum(distribution)).toBeCloseTo(1, 11)
    expect(betterThan[scores.indexOf(Math.max(...scores))]).toBe(Math.max(...betterThan))
  })
})
