import { range } from '@shared/lists'
import { endingOf, luckOf, NAMES, printer } from './luck'

export const RACE_BUGS = [
  ...['noChanceOn6', 'chanceOn2', 'behindZero', 'movesBySecond', 'inverted', 'staysPut'],
  ...['cutsRound', 'needsMore', 'furthestWins', 'offByOne'],
]

function styleOf(luck) {
  const { pick, maybe } = luck
  const place = pick(
    '{name} is on space {to}',
    'New position: {to}',
    '{name} moves from {from} to {to}',
    '{name}: {to}/{spaces}',
    '{name} moves {steps} squares and is now at {to}',
    '{name} -> {to} ({left} to go)',
  )
  return {
    opening: maybe('CHANCE RACE', 'First to {spaces} wins! A 3 or a 6 means odd or even.'),
    asks: maybe('Player {seat}, what is your name? {name}'),
    round: maybe('Round {round}', '===== Turn {round} ====='),
    heading: maybe("{name}'s go", '{name}, press Enter to roll', '{name} (at {from})'),
    roll: pick(
      '{name} rolled a {roll}',
      '{name} throws the die: {roll}',
      '{name} rolls... {roll}!',
      'Die for {name} = {roll}',
    ),
    chance: maybe('CHANCE!', 'A {roll} is a chance!'),
    asksCall: pick(
      'Odd or even? {call}',
      'Guess (odd/even): {call}',
      '{name} calls {call}',
      'Odd or even?\n{call}',
      'Enter o or e > {letter}',
    ),
    typed: pick(
      (call) => call,
      (call) => call.toUpperCase(),
    ),
    second: pick(
      'Second roll: {face}',
      'The die shows {face} ({parity})',
      '{name} rolled a {face}',
      'It is a {face}, which is {parity}',
    ),
    right: maybe('Correct!', 'Good guess! Forward {roll}.'),
    wrong: maybe('Wrong!', 'Bad luck, back {roll} spaces'),
    place,
    home: maybe('{name} has reached the finish!'),
    board: maybe('  {name} is at {to}'),
    over: maybe('Game over'),
    ...endingOf(luck),
  }
}

/** What a made-up student's program prints. The wording follows the seed, whatever the bug. */
export function raceProgram(seed, bug) {
  const luck = luckOf(seed)
  const style = styleOf(luck)
  const rules = { spaces: 20, finish: luck.pick('first', 'first', 'furthest') }
  const names = luck.pick(...NAMES).slice(0, luck.pick(2, 2, 3))
  const games = luck.pick(1, 1, 1, 2)
  const { lines, print } = printer()
  const chances = { noChanceOn6: [3], chanceOn2: [2, 3, 6] }[bug] ?? [3, 6]

  function move(values) {
    const { from, roll } = values
    if (!chances.includes(roll)) return from + roll + Number(bug === 'offByOne')
    const [call, face] = [luck.pick('odd', 'even'), luck.upTo(6)]
    const parity = face % 2 ? 'odd' : 'even'
    const isRight = (call === parity) !== (bug === 'inverted')
    print(style.chance, values)
    print(style.asksCall, { ...values, call: style.typed(call), letter: call[0] })
    print(style.second, { ...values, face, parity })
    print(isRight ? style.right : style.wrong, values)
    const steps = bug === 'movesBySecond' ? face : roll
    if (isRight) return from + steps
    return bug === 'staysPut' ? from : Math.max(bug === 'behindZero' ? -Infinity : 0, from - steps)
  }

  for (const game of range(games)) {
    print(style.opening, { ...rules, game })
    names.forEach((name, seat) => print(style.asks, { name, seat: seat + 1 }))
    const spaces = names.map(() => 0)
    let first = -1
    for (let round = 1; first < 0; round++) {
      print(style.round, { round })
      for (const [seat, name] of names.entries()) {
        const values = { name, from: spaces[seat], roll: luck.upTo(6), spaces: rules.spaces }
        print(style.heading, values)
        print(style.roll, values)
        const to = (spaces[seat] = move(values))
        print(style.place, {
          ...values,
          to,
          steps: Math.abs(to - values.from),
          left: Math.max(0, 20 - to),
        })
        if (to >= rules.spaces) print(style.home, values)
        if (to < rules.spaces + Number(bug === 'needsMore')) continue
        if (first < 0) first = seat
        if (bug === 'cutsRound') break
      }
      names.forEach((name, seat) => print(style.board, { name, to: spaces[seat] }))
    }
    print(style.over)
    const byDistance = rules.finish === 'furthest' || bug === 'furthestWins'
    const best = byDistance ? Math.max(...spaces) : spaces[first]
    const top = names.filter((_, seat) => (byDistance ? spaces[seat] === best : seat === first))
    print(top.length > 1 ? style.draw : style.win, { name: top[0], best })
  }
  return { kind: 'race', rules, text: lines.join('\n') }
}
