import { spawn } from 'node:child_process'
import { app } from 'electron'
import { logError } from './log'
import { mainWindow } from './window'

interface LastWork {
  /** May take many seconds, and leaves the app usable. */
  finish: () => Promise<void>
  close: () => void
}

/**
 * Chromium's exit waits for a thread that Speech Dispatcher blocks for good when there is no sound.
 * No JavaScript runs by then, so a shell ends this process if it is still there after three seconds.
 */
function killIfExitHangs(): void {
  const script = `for tenth in $(seq 30); do
      sleep 0.1
      grep -q "^PPid:.$PPID$" /proc/$$/status || exit
    done
    kill -KILL $PPID`
  spawn('sh', ['-c', script], { stdio: 'ignore' }).on('error', logError)
}

/** Quits at a shutdown, a logout or Ctrl+C. */
function quitWithTheSystem(): void {
  const quit = () => app.quit()
  // Electron would do this itself, but a library under electron-store takes the signals over.
  for (const signal of ['SIGTERM', 'SIGINT', 'SIGHUP']) process.on(signal, quit)
  // Windows sends no signal, and may end the process before the backup is made.
  mainWindow()?.on('query-session-end', quit)
  app.on('browser-window-created', (_, window) => window.on('query-session-end', quit))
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
      if (process.platform === 'linux') killIfExitHangs()
    } finally {
      app.exit()
    }
  }

  app.on('will-quit', (event) => {
    event.preventDefault()
    void quit(++latest)
  })
  quitWithTheSystem()
}
