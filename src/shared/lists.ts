/** The whole numbers from `first`, `count` of them. */
export function range(count: number, first = 0): number[] {
  // The simulation calls this for every game, and `Array.from` is far slower.
  const numbers = []
  for (let index = 0; index < count; index++) numbers.push(first + index)
  return numbers
}

export const sum = (numbers: readonly number[]): number =>
  numbers.reduce((total, number) => total + number, 0)

/** An item that must exist: a miss is a fault in the program, and should be loud. */
export function item<T>(list: readonly T[], index: number): T {
  // An index is far quicker than `at`, which is left for counting from the end.
  const found = list[index] ?? list.at(index)
  if (found === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}`)
  return found
}

/** The same cycle, starting from `first`. */
export const rotate = <T>(list: readonly T[], first: number): T[] => [
  ...list.slice(first),
  ...list.slice(0, first),
]
