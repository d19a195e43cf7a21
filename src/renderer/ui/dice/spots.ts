/** On a three-by-three grid, numbered across from the top left. */
const GRID = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 3, 6, 2, 5, 8]]

export const SPOT_RADIUS = 9.5

/** The centres of a face's spots, on a face 100 wide. */
export const spotsOf = (face: number): { x: number; y: number }[] =>
  (GRID[face - 1] ?? []).map((spot) => ({
    x: 26 + (spot % 3) * 24,
    y: 26 + Math.floor(spot / 3) * 24,
  }))
