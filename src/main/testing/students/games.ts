// Two short games with fixed dice, to print in any wording and with any arithmetic.
import { CLASSIC } from '../../../shared/games'
import { sum } from '../../../shared/lists'
import { printer } from './luck'

const MUD_TURNS = [
  '13466 25124 34 56 4 2',
  '64125 361 214 33 52',
  '41163 43361 61542 253 2',
  '52523 6 5',
]

/** Ana wins by 63 to 22, in two rounds. A line is left out if its wording is empty. */
export function mudGame(changes = {}) {
  const {
    names = ['Ana', 'Ben'],
    heading = "{name}'s turn",
    roll = 'Rolled {dice}',
    turn = '{name} has {total} points',
    end = '{loser} wins',
    list = (faces) => `[${faces.join(', ')}]`,
    gain = ({ free, stuck }) => (stuck.length > 0 ? 0 : sum(free)),
    add = (score, gain) => score + gain,
    start = () => 0,
    bank = (total, score) => total + score,
    ...more
  } = changes
  const { lines, print } = printer()
  const [totals, scores] = [names.map(() => 0), names.map(() => 0)]
  const [winner, loser] = names
  MUD_TURNS.slice(0, 2 * (more.rounds ?? 2)).forEach((rolls, index) => {
    const [seat, round] = [index % 2, 1 + Math.floor(index / 2)]
    const values = { name: names[seat], round, count: index + 1, before: totals[seat] }
    let [score, aside] = [start(scores[1 - seat], scores[seat]), []]
    print(heading, values)
    rolls.split(' ').forEach((digits, nth) => {
      const faces = [...digits].map(Number)
      const stuck = faces.filter((face) => face === 2 || face === 5)
      const free = faces.filter((face) => !stuck.includes(face))
      const due = { due: faces.length, score, total: totals[seat] + score }
      print(more.prompt, { ...values, ...due })
      aside = [...aside, ...stuck]
      const points = gain({ faces, free, stuck, aside })
      score = add(score, points, stuck)
      const lists = Object.entries({ dice: faces, free, stuck, aside, all: [...aside, ...free] })
      const now = {
        ...values,
        ...Object.fromEntries(lists.map(([key, some]) => [key, list(some)])),
        ...Object.fromEntries(lists.map(([key, some]) => [`${key}Count`, some.length])),
        ...Object.fromEntries(lists.map(([key, some]) => [`${key}Sum`, sum(some)])),
        ...{ nth: nth + 1, gain: points, score, total: totals[seat] + score, was: due.total },
        face: stuck[0],
        places: list(faces.flatMap((face, at) => (stuck.includes(face) ? at + 1 : []))),
        shown: free.length > 0 ? score : totals[seat] + score,
        banked: free.length > 0 ? totals[seat] : totals[seat] + score,
      }
      print(roll, now)
      print(stuck.length > 0 ? more.spoilt : more.clean, now)
    })
    ;[scores[seat], totals[seat]] = [score, bank(totals[seat], score)]
    print(turn, {
      ...values,
      score,
      total: totals[seat],
      first: totals[0],
      second: totals[1],
      left: 100 - totals[seat],
    })
  })
  print(end, { winner, loser, first: totals[0], second: totals[1], margin: totals[0] - totals[1] })
  return {
    kind: 'mud',
    rules: { ...CLASSIC.mud, turns: more.rounds ?? 2, ...more.rules },
    text: lines.join('\n'),
  }
}

const RACE_TURNS = '5 4 3e2 6o4 4 1 6o2 5 5 3o5 2 2 4 3e1 5 4'.split(' ')

/** Ana gets home first, on 22. Ben once slides back further than he has come. */
export function raceGame(changes = {}) {
  const {
    roll = '{name} rolls {roll}',
    guess = 'Odd or even? {guess}',
    second = 'Second die: {face}',
    move = '{name} is on space {to}',
    end = 'Ben wins',
    steps = (way, roll) => way * roll,
    land = (from, steps) => Math.max(0, from + steps),
    ...more
  } = changes
  const { lines, print } = printer()
  const spaces = [0, 0]
  RACE_TURNS.forEach(([first, letter, face], index) => {
    const [seat, die] = [index % 2, Number(first)]
    const way = !letter || (letter === 'o') === (face % 2 === 1) ? 1 : -1
    const from = spaces[seat]
    const to = (spaces[seat] = land(
      from,
      letter ? steps(way, die, Number(face)) : die + (more.extra ?? 0),
    ))
    const values = {
      ...{
        name: ['Ana', 'Ben'][seat],
        roll: die,
        face,
        from,
        to,
        guess: letter === 'o' ? 'odd' : 'even',
      },
      ...{
        signed: way * die,
        moved: Math.abs(to - from),
        left: Math.max(0, 20 - to),
        best: Math.max(...spaces),
        count: index + 1,
        round: 1 + Math.floor(index / 2),
      },
    }
    print(more.heading, values)
    print(roll, values)
    for (const wording of letter ? [guess, second] : []) print(wording, values)
    if (from + way * die < 0) print(more.atStart, values)
    print((letter && more.afterGuess) || move, values)
  })
  print(end)
  return { kind: 'race', rules: CLASSIC.race, text: lines.join('\n') }
}
