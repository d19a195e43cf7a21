import { range } from '@shared/lists'

/** A lane for each racer, one under another, joined at the end by a path to the house. */
export function layoutOf(width: number, height: number, lanes: number, spaces: number) {
  const animal = Math.min(height / (lanes * 0.8 + 1), width * 0.15)
  const house = Math.min(animal * 1.15, width * 0.13)
  const path = house * 0.62
  const end = width - house * 0.24
  const start = Math.max(animal * 0.16, width * 0.012)
  const cell = (end - path - start) / (spaces + 1.3)
  const band = Math.min(Math.max(cell * 1.2, animal * 0.34), animal * 0.56)
  const pitch = Math.min((height - animal - band * 0.7) / (lanes - 1), animal * 1.25)
  const top = (height + animal - band * 0.5 - pitch * (lanes - 1)) / 2
  return {
    ...{ width, animal, house, path, start, end, cell, band, spaces },
    /** Any space beyond the last is drawn on the path to the house. */
    x: (space: number) => (space > spaces ? end - path / 2 : start + (space + 0.8) * cell),
    y: (seat: number) => top + seat * pitch,
  }
}

export type Layout = ReturnType<typeof layoutOf>

/** Lays stones over a square, in rows that wind up from a bottom corner. */
export function paperLayout(count: number, size: number) {
  const columns = Math.round(Math.sqrt(count))
  const rows = Math.ceil(count / columns)
  const stones = range(count).map((stone) => {
    const [row, along] = [Math.floor(stone / columns), stone % columns]
    const column = row % 2 === 0 ? along : columns - 1 - along
    return { x: ((column + 0.5) * size) / columns, y: size - ((row + 0.5) * size) / rows }
  })
  return { stones, radius: (0.44 * size) / Math.max(columns, rows) }
}
