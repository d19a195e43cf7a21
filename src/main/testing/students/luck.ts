import { uniformInt } from 'pure-rand/distribution/uniformInt'
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus'

/** Seeded choices, for a made-up student's wording and for their program's dice. */
export function luckOf(seed) {
  const generator = xoroshiro128plus(seed)
  generator.jump()
  const upTo = (most) => uniformInt(generator, 1, most)
  const pick = (...options) => options[upTo(options.length) - 1]
  return { upTo, pick, maybe: (...options) => (upTo(2) === 1 ? pick(...options) : '') }
}

export const NAMES = [
  ['Ana', 'Ben', 'Cy'],
  ['Player 1', 'Player 2', 'Player 3'],
  ['zoë', 'jo', 'raj'],
  ['Mary Ann', 'Jean-Luc', 'O’Neil'],
  ['李明', 'Олена', 'سارة'],
  ['Will', 'Max', 'P3'],
]

/** Collects lines from wordings such as "{name} has {total}". An empty wording prints nothing. */
export function printer() {
  const lines = []
  const print = (wording, values = {}) =>
    wording && lines.push(...wording.replace(/{(\w+)}/g, (_, name) => values[name]).split('\n'))
  return { lines, print }
}

export const endingOf = ({ pick }) => ({
  win: pick(
    '{name} wins!',
    'Winner: {name}',
    'The winner is {name} with {best}',
    'Congratulations, {name}!',
    '*** {name} IS THE CHAMPION ***',
    'Game over. {name} has won.',
    'And the winner is...\n{name}',
  ),
  draw: pick('Draw!', "It's a tie", 'Nobody wins', 'The game is drawn at {best} each'),
})
