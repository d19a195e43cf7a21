import { flushCompileCache } from 'node:module'
import { app, Menu } from 'electron'
import { t } from '@shared/messages'
import { version } from '../../package.json'
import { openGateway } from './ipc/gateway'
import { checkCallIn, filesIn } from './shell/commandLine'
import { isFirstInstance } from './shell/instance'
import { useLanguage } from './shell/language'
import {
  allowSpeech,
  cacheCompiledCode,
  explainAndExit,
  printAndExit,
  separateCaches,
} from './shell/launching'
import { lockDown } from './shell/lockDown'
import { logUncaughtErrors } from './shell/log'
import { registerScheme, servePage } from './shell/protocol'
import { createWindow, emit } from './shell/window'

function start(): void {
  logUncaughtErrors()
  separateCaches()
  cacheCompiledCode()
  // The installer's shortcuts carry this id, and a pinned icon groups with the window by it.
  if (process.platform === 'win32') app.setAppUserModelId('app.mudlark.Mudlark')
  // Spares building the default menu, only to replace it.
  Menu.setApplicationMenu(null)
  registerScheme()
  lockDown()
  allowSpeech()

  const openedFiles = filesIn(process.argv, process.cwd())
  // The page's process starts first, so that it gets going while the bulk of main loads.
  const loaded = app.whenReady().then(() => {
    servePage()
    createWindow()
    return import('./application')
  })
  const started = loaded.then(({ startApplication }) => startApplication(openedFiles))
  openGateway(started)
  // Node would wait for an orderly exit to write its cache, and a shutdown gives it none.
  started.then(() => flushCompileCache(), explainAndExit)

  function reopen(files: string[]): void {
    openedFiles.push(...files)
    void Promise.all([loaded, started]).then(([{ showWindow }]) => {
      showWindow()
      if (files.length > 0) emit({ type: 'fileOpened' })
    })
  }

  app.on('second-instance', (_, argv, directory) => reopen(filesIn(argv, directory)))
  app.on('activate', () => reopen([]))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    reopen([path])
  })
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit())
}

async function check(call: [string[], string[]]): Promise<void> {
  const [{ checkCommand }] = await Promise.all([
    import('./shell/checkCommand'),
    useLanguage('system'),
  ])
  await checkCommand(call)
}

async function help(): Promise<void> {
  await useLanguage('system')
  printAndExit({ output: t('shell.usage') })
}

const { argv } = process
const checkCall = checkCallIn(argv, process.defaultApp)
if (argv.includes('--help') || argv.includes('-h')) void help()
else if (argv.includes('--version')) printAndExit({ output: `Mudlark ${version}\n` })
else if (checkCall) void check(checkCall)
else if (isFirstInstance()) start()
else app.quit()
