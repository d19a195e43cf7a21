const SOON = 2_000
const AT_MOST_EVERY = 5 * 60_000

/** Calls for a backup soon after a change, though not constantly. */
export class BackupSchedule {
  #backUp: (() => Promise<void>) | undefined
  #timer: NodeJS.Timeout | undefined
  #lastStarted = -Infinity

  /** Until this is called, nothing falls due. */
  start(backUp: () => Promise<void>): void {
    this.#backUp = backUp
  }

  markDue(): void {
    const backUp = this.#backUp
    if (!backUp) return
    const delay = Math.max(SOON, this.#lastStarted + AT_MOST_EVERY - performance.now())
    this.#timer ??= setTimeout(() => void backUp(), delay).unref()
  }

  cancel(): void {
    clearTimeout(this.#timer)
    this.#timer = undefined
  }

  /** Whether a backup is due. If so the caller makes it, and it is due no more. */
  takeDue(): boolean {
    if (!this.#timer) return false
    this.cancel()
    this.#lastStarted = performance.now()
    return true
  }
}
