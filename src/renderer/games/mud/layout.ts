interface Area {
  x: number
  y: number
  width: number
  height: number
}

export interface Spot {
  x: number
  y: number
  size: number
}

const SPACING = 1.28

/** The grass above the puddle, or beside it where the board is low and wide. */
export function areas(width: number, height: number, rem: number): { grass: Area; puddle: Area } {
  if (width > height * 2.7) {
    return {
      grass: { x: width * 0.29, y: height * 0.5, width: width * 0.5, height: height * 0.9 },
      puddle: {
        x: width * 0.77,
        y: height * 0.52,
        width: width * 0.42,
        height: Math.min(height * 0.8, 9 * rem),
      },
    }
  }
  return {
    grass: { x: width / 2, y: height * 0.3, width: width * 0.92, height: height * 0.54 },
    puddle: {
      x: width / 2,
      y: height * 0.78,
      width: Math.min(width * 0.9, 38 * rem),
      height: height * 0.4,
    },
  }
}

/** The centre and size of one of `count` dice, in as many rows as make them largest. */
export function spotIn(area: Area, slot: number, count: number, largest: number): Spot {
  const sizeIn = (rows: number) =>
    Math.min(
      largest,
      area.width / (Math.ceil(count / rows) * SPACING),
      area.height / (rows * SPACING),
    )
  const rows = count > 5 && sizeIn(2) > sizeIn(1) ? 2 : 1
  const size = sizeIn(rows)
  const perRow = Math.ceil(count / rows)
  const row = Math.floor(slot / perRow)
  const inRow = Math.min(perRow, count - row * perRow)
  return {
    x: area.x + ((slot % perRow) - (inRow - 1) / 2) * size * SPACING,
    y: area.y + (row - (rows - 1) / 2) * size * SPACING,
    size,
  }
}
