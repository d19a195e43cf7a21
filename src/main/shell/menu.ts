import { app, Menu } from 'electron'
import type { MenuCommand } from '@shared/events'
import { showDataFolder } from './desktop'
import { logError } from './log'
import { menuTemplate } from './menuTemplate'
import { emit, showWindow } from './window'

function send(command: MenuCommand): void {
  // On macOS the menu outlives the window.
  const { webContents } = showWindow()
  const tell = () => emit({ type: 'menu', command })
  if (webContents.isLoading()) webContents.once('did-finish-load', tell)
  else tell()
}

export function installMenus(): void {
  const actions = { send, showDataFolder: () => void showDataFolder().catch(logError) }
  Menu.setApplicationMenu(Menu.buildFromTemplate(menuTemplate(process.platform, actions)))

  app.on('web-contents-created', (_, contents) => {
    contents.on('context-menu', (_, { isEditable, selectionText }) => {
      if (!isEditable && !selectionText) return
      const roles = isEditable
        ? (['cut', 'copy', 'paste', 'selectAll'] as const)
        : (['copy'] as const)
      Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup()
    })
  })
}
