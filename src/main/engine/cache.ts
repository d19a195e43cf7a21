import { LRUCache } from 'lru-cache'

/** Remembers the latest results. The bound keeps memory level however many rule sets are tried. */
export function cached<Args extends unknown[], Value extends object>(
  max: number,
  keyOf: (...args: Args) => string,
  compute: (...args: Args) => Value,
): (...args: Args) => Value {
  const values = new LRUCache<string, Value, () => Value>({
    max,
    memoMethod: (_key, _stale, { context }) => context(),
  })
  return (...args) => values.memo(keyOf(...args), { context: () => compute(...args) })
}
