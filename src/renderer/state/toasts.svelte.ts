interface Toast {
  /** Worded when it is shown, since an offer to undo can outlast the language. */
  text: () => string
  isProblem?: boolean
  undo?: () => unknown
}

const READING_TIME = 5_000

/** One message at a time. A problem or an offer to undo stays until it is dealt with. */
class Toasts {
  current = $state.raw<Toast | null>(null)
  #timer: number | undefined

  say(text: string): void {
    this.#show({ text: () => text })
    this.#timer = window.setTimeout(this.dismiss, READING_TIME)
  }

  problem(text: string): void {
    this.#show({ text: () => text, isProblem: true })
  }

  offerUndo(text: () => string, undo: () => unknown): void {
    this.#show({ text, undo })
  }

  dismiss = (): void => this.#show(null)

  #show(toast: Toast | null): void {
    clearTimeout(this.#timer)
    this.current = toast
  }
}

export const toasts = new Toasts()
