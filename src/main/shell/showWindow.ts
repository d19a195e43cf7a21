import type { BrowserWindow } from 'electron'
import { createWindow, mainWindow, paper } from './window'
import { keepPlace, restorePlace } from './windowPlace'

let placed: BrowserWindow | undefined

/** Brings the window forward, opening it if there is none. */
export function showWindow(): BrowserWindow {
  const window = mainWindow() ?? createWindow()
  if (window !== placed) {
    placed = window
    window.setBackgroundColor(paper())
    restorePlace(window)
    keepPlace(window)
  }
  if (window.isMinimized()) window.restore()
  window.show()
  return window
}
