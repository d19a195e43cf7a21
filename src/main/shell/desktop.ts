import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { app, clipboard, shell } from 'electron'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/model/result'
import { devDependencies, version } from '../../../package.json'
import type { Desktop } from '../features/context'
import { askForOutputs, askToOpen, askToSave } from './fileDialogs'
import { systemLocale } from './language'
import { logError } from './log'
import { RENDERER_FOLDER, SANDBOX_FOLDER } from './protocol'
import { emit, mainWindow } from './window'

const CHROMIUM_LICENCES = 'LICENSES.chromium.html'

async function open(path: string): Promise<void> {
  // On Linux `openPath` never settles. Both calls run xdg-open there.
  const problem =
    process.platform === 'linux'
      ? await shell.openExternal(pathToFileURL(path).href).catch((error: Error) => error.message)
      : await shell.openPath(path)
  if (problem) throw new Refusal('not-found', phrase('refusal.notOpened', { path, cause: problem }))
}

export const showDataFolder = (): Promise<void> => open(app.getPath('userData'))

/** Vite lists the licences of what it bundled, once for each process, and Python has its own list. */
async function licences(): Promise<string> {
  const lists = [import.meta.dirname, RENDERER_FOLDER, SANDBOX_FOLDER].map((folder) =>
    join(folder, 'licences.md'),
  )
  const texts = await Promise.all(lists.filter(existsSync).map((list) => readFile(list, 'utf8')))
  return texts.join('\n')
}

function showLicencesOfChromium(): Promise<void> {
  // Beside the program, or among the resources of a macOS bundle.
  const beside = join(dirname(process.execPath), CHROMIUM_LICENCES)
  return open(existsSync(beside) ? beside : join(process.resourcesPath, CHROMIUM_LICENCES))
}

export const createDesktop = (openedFiles: string[]): Desktop => ({
  emit,
  logError,
  askToOpen,
  askForOutputs,
  askToSave,
  takeOpenedFile: () => openedFiles.shift(),
  makePdf: async (...job) => (await import('./printWindow')).makePdf(...job),
  print: async (...job) => (await import('./printWindow')).print(...job),
  runPython: async (...request) => (await import('./pythonWindow')).runPython(...request),
  keepPythonReady: async () => (await import('./pythonWindow')).keepOneReady(),
  // Before Electron 44 this returns nothing, and from then on a promise.
  copyText: (text) => Promise.resolve(clipboard.writeText(text)),
  copyPictureAt: (x, y) => mainWindow()?.webContents.copyImageAt(x, y),
  systemLocale,
  about: () => ({
    version,
    electron: process.versions.electron,
    fallbackRuntime: process.versions.electron !== devDependencies.electron,
    dataFolder: app.getPath('userData'),
  }),
  licences,
  showLicencesOfChromium,
  showDataFolder,
})
