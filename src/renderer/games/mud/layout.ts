/** A box by its centre. */
export interface Area {
  x: number
  y: number
  width: number
  height: number
  /** 1 if its contents run left to right, and -1 if right to left. */
  way: number
}

/** A die by its centre, or an animal by its feet and height. */
export interface Position {
  x: number
  y: number
  size: number
}

const SPACING = 1.34

/**
 * Places the thrower, the dice, the puddle and the other players: in a row, or stacked on a tall
 * board. All follow the page's direction (`way`) except the free dice, which follow `sumWay`.
 */
export function layoutOf(width: number, height: number, way: number, sumWay: number) {
  const across = (share: number) => width * (0.5 + (share - 0.5) * way)
  const area = (x: number, y: number, wide: number, high: number): Area => ({
    x: across(x),
    y: y * height,
    width: wide,
    height: high,
    way,
  })
  if (width < height * 1.15) {
    return {
      grass: { ...area(0.5, 0.2, width * 0.94, height * 0.3), way: sumWay },
      puddle: area(0.5, 0.53, width * 0.86, Math.min(height * 0.22, width * 0.3)),
      thrower: { x: across(0.22), y: height * 0.98, size: Math.min(height * 0.36, width * 0.5) },
      watchers: area(0.7, 0.82, width * 0.5, height * 0.3),
    }
  }
  const puddleWidth = Math.min(width * 0.48, height * 1.7)
  return {
    grass: { ...area(0.5, 0.29, width * 0.52, height * 0.5), way: sumWay },
    puddle: area(0.5, 0.78, puddleWidth, Math.min(height * 0.38, puddleWidth * 0.32)),
    thrower: { x: across(0.135), y: height * 0.94, size: Math.min(height * 0.86, width * 0.3) },
    watchers: area(0.868, 0.68, width * 0.22, height * 0.56),
  }
}

export type Layout = ReturnType<typeof layoutOf>

/** While many dice are counted they spread over the puddle, so that their numbers can be read. */
export function forCounting(layout: Layout, dice: number, width: number, height: number): Layout {
  if (dice <= 5) return layout
  const wide = Math.max(layout.grass.width, width * 0.66)
  return {
    ...layout,
    grass: { ...layout.grass, y: height * 0.42, width: wide, height: height * 0.8 },
  }
}

/** Places one of `count` items, in one row or two, whichever makes them larger. */
function placeIn(
  area: Area,
  slot: number,
  count: number,
  largest: number,
  step: { x: number; y: number },
) {
  const sizeIn = (rows: number) =>
    Math.min(
      largest,
      area.width / (Math.ceil(count / rows) * step.x),
      area.height / (rows * step.y),
    )
  const rows = count > 2 && sizeIn(2) > sizeIn(1) * 1.15 ? 2 : 1
  const size = sizeIn(rows)
  const perRow = Math.ceil(count / rows)
  const row = Math.floor(slot / perRow)
  const inRow = Math.min(perRow, count - row * perRow)
  return {
    x: area.x + ((slot % perRow) - (inRow - 1) / 2) * size * step.x * area.way,
    y: area.y + (row - (rows - 1) / 2) * size * step.y,
    size,
    endsRow: slot % perRow === inRow - 1,
    inRow,
  }
}

export const dieOnGrass = ({ grass }: Layout, slot: number, count: number) =>
  placeIn(grass, slot, count, grass.height * (count > 2 ? 0.5 : 0.58), { x: SPACING, y: 1.25 })

export function dieInPuddle({ puddle }: Layout, slot: number, count: number): Position {
  const hollow = {
    ...puddle,
    y: puddle.y - puddle.height * 0.08,
    width: puddle.width * 0.8,
    height: puddle.height * 0.8,
  }
  return placeIn(hollow, slot, count, puddle.height * 0.54, { x: 1.14, y: 0.9 })
}

export function watcherAt({ watchers, thrower }: Layout, slot: number, count: number) {
  const position = placeIn(watchers, slot, count, thrower.size * 0.62, { x: 0.64, y: 1.08 })
  return { ...position, y: position.y + position.size * 0.42 }
}
