import { Menu } from 'electron'
import type { MenuCommand } from '@shared/bridge/events'
import { showDataFolder } from './desktop'
import { logError } from './log'
import { installCommand } from './macCommand'
import { menuTemplate } from './menuTemplate'
import { showWindow } from './showWindow'
import { emit } from './window'

function send(command: MenuCommand): void {
  // On macOS the menu outlives the window.
  const { webContents } = showWindow()
  const tell = () => emit({ type: 'menu', command })
  if (webContents.isLoading()) webContents.once('did-finish-load', tell)
  else tell()
}

export function installMenu(): void {
  const actions = {
    send,
    showDataFolder: () => void showDataFolder().catch(logError),
    installCommand: () => void installCommand().catch(logError),
  }
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform, actions)))
}
