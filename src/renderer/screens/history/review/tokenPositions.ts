import { item } from '@shared/lists'

export interface Point {
  x: number
  y: number
}

/** A cut down through stacked bands. Band `n` lies between `edges[n]` and `edges[n + 1]`. */
export interface Slice {
  x: number
  edges: number[]
}

/** The height that a band keeps clear across all these slices. */
function gapIn(slices: Slice[], band: number) {
  const top = Math.max(...slices.map(({ edges }) => item(edges, band)))
  const bottom = Math.min(...slices.map(({ edges }) => item(edges, band + 1)))
  return bottom - top
}

/**
 * Places a token `size` wide on each band: where the band is thickest, and clear of the other
 * tokens and of the points in `taken`.
 */
export function tokenPositions(slices: Slice[], size: number, taken: Point[]): Point[] {
  const { x: left, edges } = item(slices, 0)
  const right = item(slices, -1).x
  const margin = Math.min(size / 2, (right - left) / 4)
  const inside = slices.filter(({ x }) => x >= left + margin && x <= right - margin)
  const spans = inside.map((slice) => ({
    slice,
    under: slices.filter(({ x }) => Math.abs(x - slice.x) <= size / 2),
  }))
  const bands = edges.slice(1).map((_, band) => ({
    band,
    choices: spans
      .map(({ slice: { x, edges }, under }) => ({
        x,
        y: (item(edges, band) + item(edges, band + 1)) / 2,
        // More room than three times its size is no better, so the earliest such place wins.
        room: Math.min(3 * size, Math.round(gapIn(under, band))),
      }))
      .sort((a, b) => b.room - a.room),
  }))

  const places: Point[] = []
  const isFree = ({ x, y }: Point) =>
    [...taken, ...Object.values(places)].every((to) => Math.hypot(to.x - x, to.y - y) > size * 1.1)
  // The thinnest band has the fewest good places, so it chooses first.
  bands.sort((a, b) => item(a.choices, 0).room - item(b.choices, 0).room)
  for (const { band, choices } of bands) places[band] = choices.find(isFree) ?? item(choices, 0)
  return places
}
