import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '@shared/events'
import { t } from '@shared/messages'

export interface MenuActions {
  send: (command: MenuCommand) => void
  showDataFolder: () => void
}

const LINE: Item = { type: 'separator' }

/** The menu bar, by the conventions of `platform`. */
export function menuTemplate(
  platform: NodeJS.Platform,
  { send, showDataFolder }: MenuActions,
): Item[] {
  const isMac = platform === 'darwin'
  const command = (id: MenuCommand, accelerator?: string): Item => ({
    id,
    label: t(`menu.item.${id}`, { isMac }),
    accelerator,
    click: () => send(id),
  })
  const about = command('about')
  const settings = command('settings', 'CmdOrCtrl+,')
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
    label: t('menu.file'),
    submenu: [
      command('newGame', 'CmdOrCtrl+N'),
      command('rematch', 'CmdOrCtrl+R'),
      command('knockout'),
      LINE,
      command('import', 'CmdOrCtrl+O'),
      command('export', 'CmdOrCtrl+Shift+E'),
      { label: t('menu.item.showDataFolder', { isMac }), click: showDataFolder },
      LINE,
      command('print', 'CmdOrCtrl+P'),
      LINE,
      ...(isMac ? [{ role: 'close' } as const] : [settings, LINE, quit]),
    ],
  }
  const view: Item = {
    label: t('menu.view'),
    submenu: [
      // Command-H hides an app on macOS, where history is Command-Y.
      command('history', isMac ? 'Cmd+Y' : 'Ctrl+H'),
      command('players', 'CmdOrCtrl+U'),
      command('lab', 'CmdOrCtrl+L'),
      command('check', 'CmdOrCtrl+K'),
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
    label: t('menu.help'),
    submenu: [
      command('howToPlay', isMac ? undefined : 'F1'),
      command('shortcuts', 'CmdOrCtrl+/'),
      ...(isMac ? [] : [LINE, about]),
    ],
  }
  const edit: Item = { role: 'editMenu', label: t('menu.edit') }
  return isMac
    ? [appMenu, file, edit, view, { role: 'windowMenu' }, help]
    : [file, edit, view, help]
}
