import { setImmediate } from 'node:timers/promises'

/** Milliseconds. */
const SLICE = 20

/** For longish work on main. Awaited between its steps, this lets other requests in now and then. */
export function pacer(): () => Promise<void> {
  let resumed = performance.now()
  return async () => {
    if (performance.now() - resumed < SLICE) return
    await setImmediate()
    resumed = performance.now()
  }
}

export async function mapInSlices<T, U>(list: T[], convert: (one: T) => U): Promise<U[]> {
  const pause = pacer()
  const converted = []
  for (const one of list) {
    converted.push(convert(one))
    await pause()
  }
  return converted
}
