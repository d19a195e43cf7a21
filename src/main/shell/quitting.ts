import { app } from 'electron'
import { logError } from './log'
import { mainWindow } from './window'

interface LastWork {
  /** May take many seconds, and leaves the app usable. */
  finish: () => Promise<void>
  close: () => void
}

/**
 * Does the last work once the window has gone. A launch meanwhile opens the window again, and that
 * calls the quit off. `app.relaunch` would not do: on Linux it breaks the sandbox and AppImages.
 */
export function quitAfter({ finish, close }: LastWork): void {
  let latest = 0

  async function quit(attempt: number): Promise<void> {
    await finish().catch(logError)
    if (mainWindow() || attempt !== latest) return
    // From here on, a launch must start by itself.
    app.releaseSingleInstanceLock()
    try {
      close()
    } finally {
      app.exit()
    }
  }

  app.on('will-quit', (event) => {
    event.preventDefault()
    void quit(++latest)
  })
}
