// A score as things to count: apples, baskets of ten and carts of a hundred. Each takes room in
// proportion to its worth, so that the bigger score is always the bigger pile.
import { range } from '@shared/lists'
import { imageOf, line, oval, patch, solid, type Shape } from '../../ui/animals/shapes'
import { at, LEAF, MUD, WOOD } from '../../ui/stickers/art'

/** 10 wide. */
const apple: Shape[] = [
  { ...solid('M0-2.8C5-6 7 2 2.5 4.6Q0 4-2.5 4.6C-7 2-5-6 0-2.8Z', '#e8402f'), width: 0.6 },
  patch('M0-2.6Q0-5.4 3.2-5Q2.8-2.6 0-2.6Z', LEAF),
  patch(oval(-2.3, -0.6, 0.8, 1.2), '#ffffff99'),
]

/** 30 wide and high, from its top left. */
const basket: Shape[] = [
  ...[
    [10, 5.5],
    [20, 5.5],
    [6, 12],
    [24, 12],
    [15, 11.5],
  ].flatMap(([x = 0, y = 0]) => at(x, y, apple)),
  { ...solid('M1.5 14h27l-3 15h-21Z', '#dfa55a'), width: 1 },
  line('M3.5 19.5h23M4.5 24.5h21M10 15l1 13.5M20 15l-1 13.5', '#b47a34', 1),
  line('M2 14.5h26', MUD, 2.4),
]

const cart: Shape[] = [
  ...range(10).flatMap((place) =>
    at(2.5 + (place % 5) * 29, Math.floor(place / 5) * 17, basket, 0.97),
  ),
  solid('M2 33h146v17H2Z', '#2f7fd1'),
  line('M4 41.5h142', '#6db0f2', 1.5),
  ...[30, 120].flatMap((x) => [solid(oval(x, 49, 10.2), MUD), patch(oval(x, 49, 4.5), WOOD)]),
]

export const PICTURES = {
  apple: imageOf(apple, { x: -5.2, y: -5.4, width: 10.4, height: 10.4 }),
  basket: imageOf(basket, { x: 0, y: 0, width: 30, height: 30 }),
  cart: imageOf(cart, { x: 0, y: 0, width: 150, height: 60 }),
}

/** From the bottom of the pile's start, in pixels. */
export interface Piece {
  kind: keyof typeof PICTURES
  x: number
  y: number
  width: number
}

/** Pixels for nine apples, below which they could not be counted. */
const ROOM_FOR_APPLES = 18

/** The ways to lay baskets out: in one row, or in blocks of five by two, the size of a cart. */
function gridsFor(best: number) {
  const blocks = Math.floor(best / 100) + 1
  const inBlocks = [1, 2].map((blockRows) => {
    const across = Math.ceil(blocks / blockRows)
    const placeOf = (tens: number) => {
      const [block, within] = [Math.floor(tens / 10), tens % 10]
      const column = (block % across) * 5 + Math.floor(within / 2)
      return { column, row: Math.floor(block / across) * 2 + (within % 2) }
    }
    return { columns: across * 5, rows: blockRows * 2, placeOf }
  })
  const columns = Math.floor(best / 10) + 1
  const inARow = { columns, rows: 1, placeOf: (tens: number) => ({ column: tens, row: 0 }) }
  return blocks === 1 ? [inARow, ...inBlocks] : inBlocks
}

function largestGrid(best: number, width: number, height: number) {
  return gridsFor(best)
    .map((grid) => ({ ...grid, size: Math.min(width / grid.columns, height / grid.rows) }))
    .reduce((largest, grid) => (grid.size > largest.size ? grid : largest))
}

/** Every pile at a table is drawn to the scale that fits the `best` score. */
export function pileOf(score: number, best: number, width: number, height: number): Piece[] {
  const isCramped = largestGrid(best, width, height).size < ROOM_FOR_APPLES
  const spare = width - ROOM_FOR_APPLES
  const { size, placeOf } = largestGrid(best, isCramped ? spare : width, height)
  const cornerOf = (tens: number) => {
    const { column, row } = placeOf(tens)
    return { x: column * size, y: row * size }
  }
  const [carts, tens] = [Math.floor(score / 100), Math.floor(score / 10)]
  const ones = isCramped ? { x: spare, y: 0 } : cornerOf(tens)
  const side = (isCramped ? ROOM_FOR_APPLES : size) / 3
  return [
    ...range(carts).map((cart): Piece => ({
      kind: 'cart',
      ...cornerOf(cart * 10),
      width: size * 5,
    })),
    ...range(tens % 10, carts * 10).map((ten): Piece => ({
      kind: 'basket',
      ...cornerOf(ten),
      width: size,
    })),
    ...range(score % 10).map((one): Piece => ({
      kind: 'apple',
      x: ones.x + (one % 3) * side,
      y: ones.y + Math.floor(one / 3) * side,
      width: side,
    })),
  ]
}
