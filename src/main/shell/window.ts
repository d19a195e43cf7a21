import { join } from 'node:path'
import {
  BrowserWindow,
  dialog,
  Menu,
  nativeTheme,
  type ContextMenuParams,
  type WebContents,
} from 'electron'
import { EVENT_CHANNEL, type AppEvent } from '@shared/bridge/events'
import { t } from '@shared/messages'
import type { Answer } from '../features/context'
import { logError } from './log'
import { standard } from './menuTemplate'
import { PREFERRED_SIZE } from './placement'
import { PAGE_URL } from './protocol'

/** The page's own `--paper`, so that nothing flashes before it paints or while it resizes. */
export const paper = () => (nativeTheme.shouldUseDarkColors ? '#1d1a17' : '#fbf5e8')

export const PAGE_PREFERENCES = {
  preload: join(import.meta.dirname, '..', 'preload', 'index.cjs'),
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  devTools: import.meta.env.DEV,
}

const CRASH_LOOP = { crashes: 3, within: 10_000 }

let current: BrowserWindow | undefined

export const mainWindow = (): BrowserWindow | undefined =>
  current?.isDestroyed() === false ? current : undefined

/** How each unseen window that lays out a sheet is answered. */
export const sheetAnswers = new WeakMap<WebContents, Answer>()

export function emit(event: AppEvent): void {
  const contents = mainWindow()?.webContents
  if (contents && !contents.isCrashed()) contents.send(EVENT_CHANNEL, event)
}

/** Starts loading the page in a window that stays hidden until its theme and place are known. */
export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    ...PREFERRED_SIZE,
    show: false,
    minWidth: 640,
    minHeight: 480,
    title: 'Mudlark',
    webPreferences: PAGE_PREFERENCES,
  })
  current = window
  reloadAfterCrash(window)

  const repaint = () => window.setBackgroundColor(paper())
  nativeTheme.on('updated', repaint)
  window.on('closed', () => nativeTheme.off('updated', repaint))
  logPageErrors(window.webContents)
  window.webContents.on('context-menu', (_, clicked) => offerEditing(clicked))
  window.loadURL(PAGE_URL).catch(logError)
  return window
}

export function logPageErrors(contents: WebContents): void {
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error') logError(`Page: ${message}`)
  })
}

function offerEditing({ isEditable, selectionText }: ContextMenuParams): void {
  if (!isEditable && !selectionText) return
  const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const)
  Menu.buildFromTemplate(roles.map((role) => standard(role))).popup()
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
    const message = t('shell.keepsCrashing')
    void dialog.showMessageBox(window, { type: 'error', message }).then(() => window.close())
  })
}
