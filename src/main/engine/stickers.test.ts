import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { CLASSIC, KINDS } from '@shared/games'
import { range } from '@shared/lists'
import { say } from '@shared/messages'
import { HATS } from '@shared/model/player'
import { STICKERS, stickersOf, stickersUnlocking } from '@shared/model/stickers'
import { highlightsOf } from '../features/play/ending'
import { anyGame, SEED } from '../testing/games'
import { randomGame } from '../testing/randomGame'
import { replay } from './replay'
import { stickersIn } from './summary'

/** A script is throws, such as 13466, and calls, with spaces between. */
const played = (kind, script, rules = {}, seats = ['a', 'b']) =>
  replay({
    kind,
    rules: { ...CLASSIC[kind], ...rules },
    seats,
    inputs: script
      .split(' ')
      .map((word) => (/\d/.test(word) ? { faces: [...word].map(Number) } : { guess: word })),
  })

const times = (count, script) => Array(count).fill(script).join(' ')

// The first seat earns each at the last input of the first script, and not in the near miss.
const EXAMPLES = {
  mud: {
    mudBath: ['22251 5', '22251 1 5'],
    fiveClean: ['13466', '13465'],
    lastDie: ['22251 1 1 1 1', '22251 1 1 1 2'],
    allStuck: ['22111 525', '22211 55'],
    bigTurn: ['66666 11134', '66666 11133'],
    longTurn: [times(12, '11111'), `${times(10, '11111')} 22222 22222 11111`],
    comeback: ['22222 11134 22222 11144', '22222 11134 22222 11134'],
    staircase: ['53642', '12346'],
    owlEyes: ['22211 11', '22111 111'],
    fourAlike: ['33133', '33113'],
    hundred: [`${times(3, '66666')} 11134`, `${times(3, '66666')} 11133`],
  },
  race: {
    leapfrog: ['1 2 2', '1 2 1'],
    sharedStone: ['1 2 1', '3 odd 2 3 odd 2 3 odd 2'],
    bigLeap: ['6 odd 1', '6 odd 2'],
    bigSlide: ['5 1 1 1 6 odd 2', '5 1 6 odd 2'],
    backToStart: ['2 1 3 odd 2', '3 odd 2'],
    doorstep: ['5 1 5 1 5 1 4', '5 1 5 1 5 1 5'],
    threeCalls: ['3 odd 1 1 3 odd 2 1 3 odd 1 1 3 odd 1', times(2, '3 odd 1 3 odd 1')],
    echo: ['3 odd 1 1 3 odd 2 1 3', '3 odd 3 1 3 odd 3'],
    crystalBall: [`${times(3, '3 odd 1 1')} 3 odd 1`, times(2, '3 odd 1 1 3 odd 1 1 3 odd 2 1')],
  },
}

const earnedAt = (id, replayed) =>
  stickersIn(replayed).find((earning) => earning.id === id && earning.seat === 0)?.at

for (const kind of Object.keys(EXAMPLES)) {
  test.each(stickersOf(kind))('%s is earned by its own throw, and not by a near miss', (id) => {
    const [hit, miss] = EXAMPLES[kind][id].map((script) => played(kind, script))
    expect([earnedAt(id, hit), earnedAt(id, miss)]).toEqual([hit.steps.length, undefined])
  })
}

test('nobody hops over a racer who is already home', () => {
  const leapers = (spaces) =>
    stickersIn(played('race', '5 4 4 4 1 5', { spaces, finish: 'furthest' }))
      .filter(({ id }) => id === 'leapfrog')
      .map(({ seat }) => seat)
  expect([leapers(10), leapers(20)]).toEqual([[], [1]])
})

for (const kind of KINDS) {
  test(`${kind}: what comes later never changes a sticker, under any rules`, async () => {
    const property = fc.property(anyGame(kind), fc.nat(), (game, cut) => {
      const inputs = game.inputs.slice(0, cut % game.inputs.length)
      expect(stickersIn(replay({ ...game, inputs }))).toEqual(
        stickersIn(replay(game)).filter(({ at }) => at <= inputs.length),
      )
    })
    await fc.assert(property, { seed: SEED })
  })

  test(`${kind}: everyone has a highlight, and none is about nothing`, async () => {
    const property = fc.property(anyGame(kind), (game) => {
      expect(highlightsOf(replay(game)).map(say)).toEqual(
        game.seats.map(() => expect.not.stringMatching(/\b0\b|-\d|^$/)),
      )
    })
    await fc.assert(property, { seed: SEED })
  })

  test(`${kind}: most stickers come within a few evenings, and all can come`, () => {
    const games = range(1000).map((seed) => stickersIn(replay(randomGame(seed, { kind }))))
    const rateOf = (id) => games.flat().filter((earning) => earning.id === id).length / 2000
    const rare = stickersOf(kind).filter((id) => rateOf(id) < 0.06)
    expect(rare.length).toBeLessThanOrEqual(2)
    expect(rare.filter((id) => rateOf(id) === 0)).toEqual([])
  })
}

test('one die is never five, a last one, or a big splash', () => {
  const earnings = stickersIn(played('mud', '1 1 1 1 1 2', { dice: 1 }))
  expect(earnings).toEqual([])
})

test('dice are clean by the house’s stuck faces, whatever scores', () => {
  const rules = { dice: 6, stuckFaces: [1], scoring: 'gentle' }
  expect(earnedAt('fiveClean', played('mud', '252521 25252', rules))).toBe(2)
})

test('waiting for a turn is not being behind', () => {
  const earnings = stickersIn(played('mud', '66664 22222 66666'))
  expect(earnings.map(({ id }) => id)).not.toContain('comeback')
})

test('no two games share a sticker, and each hat has one', () => {
  expect(new Set(STICKERS).size).toBe(STICKERS.length)
  expect(HATS.map((hat) => stickersUnlocking(hat).length)).toEqual(HATS.map(() => 1))
})

test('highlights are kind to a score of 0, and differ while they can', () => {
  const told = (...game) => highlightsOf(played(...game)).map(say)
  expect(told('mud', '22222 22222 22222', { turns: 1 }, ['a', 'b', 'c'])).toEqual([
    'Splashed 5 dice at once',
    'Gave 5 dice a lovely mud bath',
    'Splashed 5 dice at once',
  ])
  expect(told('mud', '22211 21 1 1 1 1 2 66666 22222', { turns: 1 })).toEqual([
    'The last die survived 4 times',
    'Scored 30 in one roll',
  ])
  expect(told('race', times(2, '3 odd 2 5'), { spaces: 10 })).toEqual([
    'Made 2 brave guesses',
    'Leapt 5 spaces at once',
  ])
})
