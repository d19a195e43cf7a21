import * as fc from 'fast-check'
import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'
import { describe, expect, test } from 'vitest'
import { GAMES, KINDS } from '@shared/games'
import { range } from '@shared/lists'
import { FACES } from '@shared/model/game'
import { anyGame, SEED } from '../testing/games'
import { storyAt } from './frames'
import { replay, resultOf } from './replay'

/** Checks every position of many games that is waiting for an input. */
function inEveryPosition(kind, check) {
  const property = fc.property(anyGame(kind), (game) => {
    const { rulebook, setup, steps } = replay(game)
    const lastRound = rulebook.describe(setup, steps.at(-1)).round
    steps.forEach(({ before: state }, at) => {
      const step = steps[at - 1]
      const [story, prompt] = [
        storyAt({ kind, rulebook, setup }, step),
        rulebook.prompt(setup, state),
      ]
      check({ rulebook, setup, state, step, story, prompt, lastRound })
    })
  })
  return fc.assert(property, { seed: SEED, numRuns: 150 })
}

const leadsAlone = (scores, seat) =>
  scores.every((score, other) => other === seat || score < scores[seat])

/** Whether a seat has met a goal once its turn is over, judged from the scores and the result. */
function meets(goal, { rulebook, setup, prompt: { seat } }, state) {
  const { scores, winners } = resultOf({ rulebook, setup, state })
  return {
    win: winners?.length === 1 && winners[0] === seat,
    draw: winners?.length > 1 && winners.includes(seat),
    lead: !winners && leadsAlone(scores, seat),
    target: scores[seat] >= setup.rules.target,
    home: scores[seat] >= setup.rules.spaces,
  }[goal]
}

describe.each(KINDS)('%s', (kind) => {
  test('a game ends with the round that is called its last', () =>
    inEveryPosition(kind, ({ story, prompt, lastRound }) => {
      if (story.isLastRound) expect(prompt.round).toBe(lastRound)
    }))

  test('the lead is taken by passing everyone, and never once the race is won', () =>
    inEveryPosition(kind, ({ rulebook, setup, state, step, story }) => {
      if (!step) return
      const { seat, round } = rulebook.describe(setup, step)
      const leads = (state) => leadsAlone(rulebook.scores(setup, state), seat)
      const isWon = setup.rules.finish === 'first' && step.before.firstHome !== null
      expect(story.tookLead).toBe(round > 0 && !isWon && leads(state) && !leads(step.before))
    }))
})

test('in Mud, a turn meets its goal if it scores what is needed, and not otherwise', async () => {
  const dice = xoroshiro128plus(SEED)
  const nearMisses = new Set()
  await inEveryPosition('mud', (position) => {
    const { rulebook, setup, state, story, prompt } = position
    if (!story.need) return
    const { goal, points } = story.need
    const totalIn = (state) => rulebook.scores(setup, state)[prompt.seat]
    for (let trial = 0; trial < 10; trial++) {
      let end = state
      while (rulebook.prompt(setup, end)?.turn === prompt.turn) {
        const faces = range(end.free).map(() => uniformInt(dice, 1, 6))
        end = rulebook.apply(setup, end, { faces })
      }
      const spare = totalIn(end) - totalIn(state) - points
      expect(meets(goal, position, end)).toBe(spare >= 0)
      if (spare === 0 || spare === -1) nearMisses.add(`${goal} ${spare}`)
    }
  })
  // Each of the three goals was both just met and just missed.
  expect(nearMisses.size).toBe(6)
})

test('in the race, exactly the rolls and calls that are named meet the goal', async () => {
  const seen = new Set()
  await inEveryPosition('race', (position) => {
    const { rulebook, setup, state, story, prompt } = position
    function endsOf(state) {
      const next = rulebook.prompt(setup, state)
      if (next?.turn !== prompt.turn) return [state]
      const inputs =
        next.type === 'guess'
          ? GAMES.race.guesses.map((guess) => ({ guess }))
          : FACES.map((face) => ({ faces: [face] }))
      return inputs.flatMap((input) => endsOf(rulebook.apply(setup, state, input)))
    }
    const { goal = 'home', by, sure, lucky } = story.need ?? {}
    function shareMeeting(state) {
      const ends = endsOf(state)
      return ends.filter((end) => meets(goal, position, end)).length / ends.length
    }

    if (by) seen.add(`${goal} ${by}`)
    if (by === 'guess') expect(shareMeeting(state)).toBe(1 / 2)
    else if (by === 'roll')
      expect(
        FACES.map((face) => shareMeeting(rulebook.apply(setup, state, { faces: [face] }))),
      ).toEqual(FACES.map((face) => (sure.includes(face) ? 1 : lucky.includes(face) ? 1 / 2 : 0)))
    else if (!story.isLastRound) expect(shareMeeting(state)).toBe(0)
  })
  expect([...seen]).toEqual(
    expect.arrayContaining(['home roll', 'home guess', 'lead roll', 'win roll']),
  )
})
