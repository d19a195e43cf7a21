/** Runs `act` after some milliseconds, and gives the way to call it off. */
export type Clock = (time: number, act: () => void) => () => void

export const realClock: Clock = (time, act) => {
  const timer = setTimeout(act, time)
  return () => clearTimeout(timer)
}
