import { join } from 'node:path'
import { BrowserWindow, dialog, nativeTheme } from 'electron'
import { EVENT_CHANNEL, type AppEvent } from '@shared/events'
import { logError } from './log'
import { PAGE_URL } from './protocol'
import { keepPlace, lastPlace } from './windowPlace'

/** The page's own `--paper`, so that nothing flashes before it paints or while it resizes. */
const paper = () => (nativeTheme.shouldUseDarkColors ? '#1d1a17' : '#fbf5e8')

const CRASH_LOOP = { crashes: 3, within: 10_000 }

let current: BrowserWindow | undefined

export const mainWindow = (): BrowserWindow | undefined =>
  current?.isDestroyed() === false ? current : undefined

export function emit(event: AppEvent): void {
  const contents = mainWindow()?.webContents
  if (contents && !contents.isCrashed()) contents.send(EVENT_CHANNEL, event)
}

/** Brings the window forward, opening it if there is none. */
export function showWindow(): BrowserWindow {
  const window = mainWindow()
  if (!window) return (current = createWindow())
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
  return window
}

function createWindow(): BrowserWindow {
  const { bounds, maximized } = lastPlace()
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 640,
    minHeight: 480,
    title: 'Mudlark',
    backgroundColor: paper(),
    webPreferences: {
      preload: join(import.meta.dirname, '..', 'preload', 'index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: import.meta.env.DEV,
    },
  })
  if (maximized) window.maximize()
  keepPlace(window)
  reloadAfterCrash(window)

  const repaint = () => window.setBackgroundColor(paper())
  nativeTheme.on('updated', repaint)
  window.on('closed', () => nativeTheme.off('updated', repaint))
  window.webContents.on('console-message', ({ level, message }) => {
    if (level === 'error') logError(`Page: ${message}`)
  })
  window.loadURL(PAGE_URL).catch(logError)
  return window
}

/** The screen is in the address and every move is saved, so a reload lands in the same game. */
function reloadAfterCrash(window: BrowserWindow): void {
  let crashes: number[] = []
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return
    logError(`The page's process ended: ${reason}`)
    crashes = [...crashes, Date.now()].filter((time) => time > Date.now() - CRASH_LOOP.within)
    if (crashes.length <= CRASH_LOOP.crashes) {
      setImmediate(() => mainWindow()?.reload())
      return
    }
    const message = 'The window keeps crashing, so Mudlark will close. Your games are saved.'
    void dialog.showMessageBox(window, { type: 'error', message }).then(() => window.close())
  })
}
