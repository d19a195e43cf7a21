/** Remembers the latest results. The bound keeps memory level however many rule sets are tried. */
export function cached<Args extends unknown[], Value>(
  capacity: number,
  keyOf: (...args: Args) => string,
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const values = new Map<string, Value>()
  return (...args) => {
    const key = keyOf(...args)
    const value = values.get(key) ?? compute(...args)
    values.delete(key)
    values.set(key, value)
    if (values.size > capacity) values.delete(values.keys().next().value ?? key)
    return value
  }
}
