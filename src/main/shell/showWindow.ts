import { screen, type BrowserWindow } from 'electron'
import ElectronStore from 'electron-store'
import * as z from 'zod'
import { logError } from './log'
import { placeWindow, type Box } from './placement'
import { createWindow, mainWindow, paper } from './window'

const SETTLED = 400

const coordinate = z.int().min(-100_000).max(100_000)
const place = z.object({
  bounds: z.object({ x: coordinate, y: coordinate, width: coordinate, height: coordinate }),
  maximized: z.boolean(),
})

// This has a file of its own, so that dragging the window never rewrites the profiles. It is the
// one store that may be thrown away when it is damaged.
const openStore = () => new ElectronStore({ name: 'window', clearInvalidConfig: true })

function onScreen(bounds: Box | undefined): Box {
  const areas = screen.getAllDisplays().map(({ workArea }) => workArea)
  return placeWindow(bounds, areas, screen.getPrimaryDisplay().workArea)
}

function restorePlace(window: BrowserWindow): void {
  let last
  try {
    last = place.safeParse(openStore().store).data
  } catch (error) {
    logError(error)
  }
  window.setBounds(onScreen(last?.bounds))
  if (last?.maximized) window.maximize()
}

/** Remembers the window's place, and brings it back if its display is unplugged. */
function keepPlace(window: BrowserWindow): void {
  let timer: NodeJS.Timeout | undefined
  const save = () => {
    clearTimeout(timer)
    try {
      openStore().store = { bounds: window.getNormalBounds(), maximized: window.isMaximized() }
    } catch (error) {
      logError(error)
    }
  }
  // A Windows shutdown sends no close event, so moves are saved as they end.
  const saveSoon = () => {
    clearTimeout(timer)
    timer = setTimeout(save, SETTLED)
  }
  const rescue = () => {
    const bounds = window.getBounds()
    const safe = onScreen(bounds)
    if (safe !== bounds && !window.isMinimized()) window.setBounds(safe)
  }

  window.on('move', saveSoon).on('resize', saveSoon).on('close', save)
  screen.on('display-removed', rescue)
  window.on('closed', () => {
    clearTimeout(timer)
    screen.off('display-removed', rescue)
  })
}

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
