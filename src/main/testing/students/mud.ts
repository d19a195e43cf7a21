import { range, sum } from '@shared/lists'
import { endingOf, luckOf, NAMES, printer } from './luck'

export const MUD_BUGS = [
  ...['scoresSpoilt', 'scoresStuck', 'dropsDie', 'endsEarly', 'stopsAtStuck', 'freesOne'],
  ...['noReset', 'forgetsTurns', 'overwrites', 'roundShort', 'roundLong', 'lowestWins', 'seven'],
]

function styleOf(luck) {
  const { pick, maybe } = luck
  const [open, comma, close] = pick(
    ...[
      ['[', ', ', ']'],
      ['(', ', ', ')'],
      ['', ' ', ''],
      ['', '-', ''],
      ['', ', ', ''],
    ],
    ...[
      ['[', ' ', ']'],
      ['| ', ' | ', ' |'],
      ['[', '] [', ']'],
      ["['", "', '", "']"],
      ['', ',', ''],
    ],
  )
  const thrown = pick(
    'Rolled: {dice}',
    '{name} throws {dice}',
    'Roll {nth}: {dice}',
    'You rolled {dice}',
    '{dice}',
    'Throw #{nth} -> {dice}',
    'Dice values are {dice}',
  )
  const running = maybe(
    'Turn score: {turn}',
    'Score so far: {turn}',
    'Running total = {total}',
    '{name} now has {total} points',
  )
  return {
    list: (faces) => (faces.length > 0 ? open + faces.join(comma) + close : pick('none')),
    reprints: luck.upTo(4) === 1,
    opening: maybe(
      'Welcome to Stuck in the Mud!',
      '=== MUD v2.1 ===\nAvoid 2s and 5s. Highest total wins.',
      'Number of players: {seats}',
    ),
    asks: maybe('Name of player {seat}: {name}', 'Enter your name: {name}'),
    round: maybe('--- Round {round} ---', 'ROUND {round} OF {rounds}'),
    heading: pick(
      "{name}'s turn",
      'Turn {round} for {name}',
      '>>> {name} <<<',
      '{name}, you are up! (total {total})',
      'Now playing: {name}',
    ),
    prompt: maybe('Press Enter to roll...', 'Roll {free} dice? (y/n): y', 'Rolling {free} dice'),
    thrown: thrown + maybe('  (+{gain})', ' => {gain} points'),
    clean: maybe('No mud! You score {gain}.', 'That adds {gain}', 'Safe!'),
    spoilt: maybe(
      'Stuck! No points.',
      'You rolled a 2 or a 5, so 0 points',
      'Stuck dice: {aside}',
      '{sunk} stuck, {free} left',
      'Keeping {kept}',
    ),
    running,
    ended: maybe('All dice are stuck!', 'Turn over.'),
    summary: pick(
      '{name} scored {turn} this turn',
      'End of turn. Total: {total}',
      '{name} gets {turn}, making {total} overall',
      'Turn {round} score: {turn}',
      ...(running ? [''] : []),
    ),
    board: maybe('{name}: {total}', '  {name} has {total} points'),
    final: maybe('Final score for {name}: {total}', '{name} ....... {total}'),
    ...endingOf(luck),
    closing: maybe('Thanks for playing!', 'Play again? n'),
  }
}

/** What a made-up student's program prints. The wording follows the seed, whatever the bug. */
export function mudProgram(seed, bug) {
  const luck = luckOf(seed)
  const style = styleOf(luck)
  const rules = {
    dice: 5,
    stuckFaces: [2, 5],
    scoring: luck.pick('classic', 'classic', 'gentle'),
    ...luck.pick({ turns: 3 }, { turns: 3 }, { turns: 1 }, { target: 50 }),
  }
  const names = luck.pick(...NAMES).slice(0, luck.pick(1, 2, 2, 2, 3))
  const games = luck.pick(1, 1, 1, 2)
  const { lines, print } = printer()
  const sticks = (face) => rules.stuckFaces.includes(face)

  function turn(values, before, carried) {
    let score = carried
    let aside = []
    for (let free = rules.dice, nth = 1; free > (bug === 'endsEarly' ? 1 : 0); nth++) {
      print(style.prompt, { free })
      const faces = range(free).map(() => luck.upTo(bug === 'seven' ? 7 : 6))
      const kept = faces.filter((face) => !sticks(face))
      const isSpoilt = kept.length < free && rules.scoring === 'classic' && bug !== 'scoresSpoilt'
      const gain =
        bug === 'scoresStuck'
          ? sum(faces)
          : isSpoilt
            ? 0
            : sum(kept.slice(bug === 'dropsDie' ? 1 : 0))
      score = gain + (bug === 'overwrites' ? 0 : score)
      const dice = style.list(style.reprints ? [...aside, ...faces] : faces)
      const sunk = bug === 'freesOne' ? Math.min(1, free - kept.length) : free - kept.length
      aside = [...aside, ...faces.filter(sticks).slice(0, sunk)]
      free -= sunk
      const now = { ...values, dice, nth, gain, free, sunk, turn: score, total: before + score }
      print(style.thrown, now)
      const remark = sunk > 0 ? style.spoilt : style.clean
      if (gain === 0 || !remark.includes(' points'))
        print(remark, { ...now, aside: style.list(aside), kept: style.list(kept) })
      print(style.running, now)
      if (sunk > 0 && bug === 'stopsAtStuck') break
    }
    return score
  }

  for (const game of range(games)) {
    print(style.opening, { seats: names.length, game })
    names.forEach((name, seat) => print(style.asks, { name, seat: seat + 1 }))
    const totals = names.map(() => 0)
    const showAll = (wording) =>
      names.forEach((name, seat) => print(wording, { name, total: totals[seat] }))
    const rounds =
      rules.turns + Number(bug === 'roundLong') - Number(bug === 'roundShort' && rules.turns > 1)
    let last = 0
    for (
      let round = 1;
      rules.target ? Math.max(...totals) < rules.target && round < 30 : round <= rounds;
      round++
    ) {
      print(style.round, { round, rounds: rules.turns ?? 'MANY' })
      names.forEach((name, seat) => {
        const values = { name, round, total: totals[seat] }
        print(style.heading, values)
        last = turn(values, totals[seat], bug === 'noReset' ? last : 0)
        totals[seat] = last + (bug === 'forgetsTurns' ? 0 : totals[seat])
        print(style.ended)
        print(style.summary, { ...values, turn: last, total: totals[seat] })
      })
      showAll(style.board)
    }
    showAll(style.final)
    const best = (bug === 'lowestWins' ? Math.min : Math.max)(...totals)
    const top = names.filter((_, seat) => totals[seat] === best)
    if (names.length > 1) print(top.length > 1 ? style.draw : style.win, { name: top[0], best })
    print(style.closing)
  }
  return { kind: 'mud', rules, text: lines.join('\n') }
}
