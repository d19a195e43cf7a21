const SOON = 2_000
const AT_MOST_EVERY = 5 * 60_000

/** Backs up soon after a change, though not constantly, and never during other long work. */
export class BackupSchedule {
  readonly #backUp: () => Promise<void>
  #queue: Promise<unknown> = Promise.resolve()
  #timer: NodeJS.Timeout | undefined
  #lastStarted = -Infinity

  constructor(backUp: () => Promise<void>) {
    this.#backUp = backUp
  }

  markChanged(): void {
    const delay = Math.max(SOON, this.#lastStarted + AT_MOST_EVERY - performance.now())
    this.#timer ??= setTimeout(() => void this.flush(), delay).unref()
  }

  /** Backs up now if anything has changed. */
  flush(): Promise<void> {
    return this.between(async () => {
      if (!this.#timer) return
      clearTimeout(this.#timer)
      this.#timer = undefined
      this.#lastStarted = performance.now()
      await this.#backUp()
    })
  }

  /** Runs `work` when no backup is running, and holds the next one back until it ends. */
  between<T>(work: () => T | Promise<T>): Promise<T> {
    const result = this.#queue.then(work)
    this.#queue = result.catch(() => undefined)
    return result
  }
}
