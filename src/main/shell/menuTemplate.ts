import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '@shared/events'

export interface MenuActions {
  send: (command: MenuCommand) => void
  showDataFolder: () => void
}

const LINE: Item = { type: 'separator' }

/** The menu bar, by the conventions of `platform`. An ampersand marks the Alt key's letter. */
export function menuTemplate(
  platform: NodeJS.Platform,
  { send, showDataFolder }: MenuActions,
): Item[] {
  const isMac = platform === 'darwin'
  const command = (id: MenuCommand, label: string, accelerator?: string): Item => ({
    id,
    // macOS capitalises the words of a menu item.
    label: isMac ? label.replace(/ (?!to )\w/g, (start) => start.toUpperCase()) : label,
    accelerator,
    click: () => send(id),
  })
  const about = command('about', '&About Mudlark')
  const settings = command('settings', isMac ? 'Settings…' : '&Settings', 'CmdOrCtrl+,')
  const quit: Item = { role: 'quit', accelerator: platform === 'win32' ? 'Alt+F4' : 'CmdOrCtrl+Q' }

  const appMenu: Item = {
    label: 'Mudlark',
    submenu: [
      ...[about, LINE, settings, LINE],
      { role: 'services' },
      LINE,
      { role: 'hide' },
      { role: 'hideOthers' },
      { role: 'unhide' },
      ...[LINE, quit],
    ],
  }
  const file: Item = {
    label: '&File',
    submenu: [
      command('newGame', '&New game', 'CmdOrCtrl+N'),
      command('rematch', '&Rematch', 'CmdOrCtrl+R'),
      LINE,
      command('import', '&Import games…', 'CmdOrCtrl+O'),
      command('export', '&Export all games…', 'CmdOrCtrl+Shift+E'),
      { label: isMac ? 'Show Data Folder' : 'Show &data folder', click: showDataFolder },
      LINE,
      ...(isMac ? [{ role: 'close' } as const] : [settings, LINE, quit]),
    ],
  }
  const view: Item = {
    label: '&View',
    submenu: [
      // Command-H hides an app on macOS, where history is Command-Y.
      command('history', '&History', isMac ? 'Cmd+Y' : 'Ctrl+H'),
      command('players', '&Players', 'CmdOrCtrl+U'),
      command('lab', '&Lab', 'CmdOrCtrl+L'),
      LINE,
      { role: 'zoomIn' },
      // Plus needs Shift on most keyboards, and people leave it out.
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+=', visible: false },
      { role: 'zoomIn', accelerator: 'CmdOrCtrl+numadd', visible: false },
      { role: 'zoomOut' },
      { role: 'zoomOut', accelerator: 'CmdOrCtrl+numsub', visible: false },
      { role: 'resetZoom' },
      LINE,
      { role: 'togglefullscreen' },
      ...(import.meta.env.MODE === 'development'
        ? [LINE, { role: 'toggleDevTools' } as const]
        : []),
    ],
  }
  const help: Item = {
    role: 'help',
    label: '&Help',
    submenu: [
      command('howToPlay', '&How to play', isMac ? undefined : 'F1'),
      command('shortcuts', '&Keyboard shortcuts', 'CmdOrCtrl+/'),
      ...(isMac ? [] : [LINE, about]),
    ],
  }
  const edit: Item = { role: 'editMenu', label: '&Edit' }
  return isMac
    ? [appMenu, file, edit, view, { role: 'windowMenu' }, help]
    : [file, edit, view, help]
}
