import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { app, dialog } from 'electron'
import { t } from '@shared/messages'
import type { FileType } from '../features/context'
import { showWindow } from './showWindow'

/** From Electron 43 the dialogs forget the last folder. */
let lastFolder: string | undefined

function documents(): string | undefined {
  try {
    return app.getPath('documents')
  } catch {
    // Windows has no answer when Documents is redirected to a drive that is not there.
    return undefined
  }
}

const folder = () => [lastFolder, documents()].find((path) => path && existsSync(path)) ?? homedir()

function remember(path: string | undefined): string | null {
  if (path) lastFolder = dirname(path)
  return path || null
}

export async function askToOpen(): Promise<string | null> {
  const { canceled, filePaths } = await dialog.showOpenDialog(showWindow(), {
    defaultPath: folder(),
    properties: ['openFile'],
    filters: [
      { name: t('file.type.mudlark'), extensions: ['mudlark', 'MUDLARK', 'json', 'JSON'] },
      { name: t('file.anyType'), extensions: ['*'] },
    ],
  })
  return canceled ? null : remember(filePaths[0])
}

/** Windows and Linux have no dialog that takes both files and folders. */
export async function askForOutputs(as: 'files' | 'folder'): Promise<string[]> {
  const { canceled, filePaths } = await dialog.showOpenDialog(showWindow(), {
    defaultPath: folder(),
    properties: [as === 'files' ? 'openFile' : 'openDirectory', 'multiSelections'],
  })
  if (canceled) return []
  remember(filePaths[0])
  return filePaths
}

export async function askToSave(name: string, type: FileType): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(showWindow(), {
    defaultPath: join(
      folder(),
      `${name.replace(/\p{Bidi_Control}/gu, '').replace(/[^\p{L}\p{M}\p{N} ,-]/gu, '_')}.${type}`,
    ),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
    filters: [{ name: t(`file.type.${type}`), extensions: [type] }],
  })
  return canceled ? null : remember(filePath)
}
