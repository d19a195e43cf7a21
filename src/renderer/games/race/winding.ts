import { range } from '@shared/lists'

/** Lays stones over a square, in rows that wind up from a bottom corner. */
export function winding(count: number, size: number) {
  const columns = Math.round(Math.sqrt(count))
  const rows = Math.ceil(count / columns)
  const stones = range(count).map((stone) => {
    const [row, along] = [Math.floor(stone / columns), stone % columns]
    const column = row % 2 === 0 ? along : columns - 1 - along
    return { x: ((column + 0.5) * size) / columns, y: size - ((row + 0.5) * size) / rows }
  })
  return { stones, radius: (0.44 * size) / Math.max(columns, rows) }
}
