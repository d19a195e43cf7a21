import type { MenuItemConstructorOptions as Item } from 'electron'
import type { MenuCommand } from '@shared/bridge/events'
import { t } from '@shared/messages'
import type { MessageId } from '@shared/messages/phrase'

export interface MenuActions {
  send: (command: MenuCommand) => void
  showDataFolder: () => void
  installCommand: () => void
}

const LINE: Item = { type: 'separator' }

type Role =
  Extract<MessageId, `menu.role.${string}`> extends `menu.role.${infer Name}` ? Name : never

/** Electron's own labels for its roles are in English only. */
export const standard = (role: Role, more?: Item): Item => ({
  role,
  label: t(`menu.role.${role}`),
  ...more,
})

/** The menu bar, by the conventions of `platform`. */
export function menuTemplate(
  platform: NodeJS.Platform,
  { send, showDataFolder, installCommand }: MenuActions,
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
  const quit: Item = {
    role: 'quit',
    label: t('menu.quit', { platform }),
    accelerator: platform === 'win32' ? 'Alt+F4' : 'CmdOrCtrl+Q',
  }

  const appMenu: Item = {
    label: 'Mudlark',
    submenu: [
      ...[about, LINE, settings],
      { label: t('menu.installCommand'), click: installCommand },
      LINE,
      standard('services'),
      LINE,
      standard('hide'),
      standard('hideOthers'),
      standard('unhide'),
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
      ...(isMac ? [standard('close')] : [settings, LINE, quit]),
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
      standard('zoomIn'),
      // Plus needs Shift on most keyboards, and people leave it out.
      standard('zoomIn', { accelerator: 'CmdOrCtrl+=', visible: false }),
      standard('zoomIn', { accelerator: 'CmdOrCtrl+numadd', visible: false }),
      standard('zoomOut'),
      standard('zoomOut', { accelerator: 'CmdOrCtrl+numsub', visible: false }),
      standard('resetZoom'),
      LINE,
      standard('togglefullscreen'),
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
      command('manual'),
      command('shortcuts', 'CmdOrCtrl+/'),
      ...(isMac ? [] : [LINE, about]),
    ],
  }
  const edit: Item = {
    label: t('menu.edit'),
    submenu: [
      ...[standard('undo'), standard('redo'), LINE],
      ...[standard('cut'), standard('copy'), standard('paste'), standard('delete'), LINE],
      standard('selectAll'),
    ],
  }
  const window = standard('window', {
    submenu: [standard('minimize'), standard('zoom'), LINE, standard('front')],
  })
  return isMac ? [appMenu, file, edit, view, window, help] : [file, edit, view, help]
}
