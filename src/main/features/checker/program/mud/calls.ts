// The calls that test each function of the exercise, the shortest first, and what each must give.
import { range } from '@shared/lists'
import { OF_DICE, type Argument, type FunctionName } from '@shared/model/exercise'

export interface Call {
  arguments: Argument[]
  /** Random dice have neither of these. */
  returns?: Argument
  prints?: string[]
}

/** Every `step`th string of this many dice. */
const diceOf = (length: number, step = 1) =>
  range(Math.ceil(6 ** length / step)).map((index) =>
    [...(index * step).toString(6).padStart(length, '0')]
      .map((digit) => Number(digit) + 1)
      .join(''),
  )

const DICE = [
  ...diceOf(1),
  ...diceOf(2),
  ...diceOf(3),
  ...diceOf(4, 13),
  ...diceOf(5, 97),
  '25252',
  '66666',
]
const RULE = ['-'.repeat(30), '-'.repeat(30)]
const spaced = (dice: string) => [...dice].join(' ')

function displayInfo(format: (dice: string) => string): Call[] {
  const pairs = [
    ['', '2'],
    ['1', ''],
    ['6', '5'],
    ['', '52'],
    ['64', ''],
    ['64', '52'],
    ['3', '2525'],
    ['', '25525'],
  ] as const
  return pairs.map(([again, aside]) => {
    const parts = [
      again && `Dice to roll again: ${spaced(again)}`,
      aside && `Dice set aside: ${spaced(aside)}`,
    ]
    return {
      arguments: [format(again), format(aside)],
      returns: `(${parts.filter(Boolean).join(', ')})`,
    }
  })
}

function turnResults(
  first: string,
  one: number,
  second: string,
  two: number,
  isLast: boolean,
): Call {
  const result =
    one === two ? 'The result is a draw!' : `${one > two ? first : second} is the winner!`
  const rows = [
    `${first}'s score: ${one}`,
    `${second}'s score: ${two}`,
    ...(isLast ? [result] : []),
  ]
  return {
    arguments: [first, one, second, two, isLast],
    prints: ['', ...RULE, ...rows.map((row) => `    ${row}`), ...RULE, '', ''],
  }
}

/** A function is right if it passes any one of these lists. */
export function callsOf(name: FunctionName): Call[][] {
  const stars = '*'.repeat(42)
  switch (name) {
    case 'display_welcome':
      return [
        [{ arguments: [], prints: ['', stars, 'Welcome to Stuck in the Mud by NAME', stars, ''] }],
      ]
    case 'get_random_dice_string':
      return [range(300).map((index) => ({ arguments: [1 + (index % 5)] }))]
    case 'get_display_info':
      // The exercise does not say whether its dice come with spaces between them.
      return [displayInfo(spaced), displayInfo(String)]
    case 'display_turn_score':
      return [
        [
          [1, 0],
          [2, 21],
          [3, 105],
        ].map(([turn = 0, score = 0]) => ({
          arguments: [turn, score],
          prints: ['', `**** Turn ${turn} score: ${score} ****`, `  ${'-'.repeat(27)}`, ''],
        })),
      ]
    case 'display_turn_results':
      return [
        [
          [2, 1],
          [1, 2],
          [1, 1],
          [0, 0],
          [9, 10],
          [100, 99],
        ].flatMap(([one = 0, two = 0], index) =>
          [false, true].map((isLast) =>
            turnResults(index < 4 ? 'Ana' : 'Olivia', one, index < 4 ? 'Ben' : 'Ned', two, isLast),
          ),
        ),
      ]
    default: {
      const all = name === 'get_dice_display_str' ? ['', ...DICE] : DICE
      return [all.map((dice) => ({ arguments: [dice], returns: OF_DICE[name]?.(dice) }))]
    }
  }
}
