import { app, nativeTheme } from 'electron'
import type { Report } from '@shared/events'
import { writesEnded } from './files/wholeFile'
import { createDispatcher, type Dispatch } from './ipc/dispatcher'
import { runJobInWorker as runJob } from './jobs/inWorker'
import { createDesktop } from './shell/desktop'
import { installMenu } from './shell/menu'
import { quitAfter } from './shell/quitting'
import { showWindow } from './shell/showWindow'
import { emit } from './shell/window'
import { openDataFolder } from './storage/dataFolder'
import type { RunStorageJob } from './storage/jobs'

export { showWindow }

/** Milliseconds that an upgrade may keep the window hidden. */
const A_MOMENT = 500

/** Runs storage's jobs, and shows the window early for an upgrade that is slow. */
function showingUpgrades(): RunStorageJob {
  const began = performance.now()
  let isShown = false
  const report: Report = (event) => {
    if (!isShown && performance.now() - began > A_MOMENT) {
      isShown = true
      showWindow()
    }
    emit(event)
    return Promise.resolve(true)
  }
  return (name, request) => runJob(name, request, report)
}

/** Opens the stores and shows the window. Needs the app to be ready. */
export async function startApplication(openedFiles: string[]): Promise<Dispatch> {
  const followTheme = () => (nativeTheme.themeSource = data.stores.profiles.settings.theme)
  let isOpen = false
  const data = await openDataFolder(app.getPath('userData'), showingUpgrades(), (what) => {
    if (isOpen && what === 'profiles') followTheme()
    emit({ type: 'changed', what })
  })
  isOpen = true
  followTheme()

  const dispatch = createDispatcher({ ...data, runJob, desktop: createDesktop(openedFiles) })

  installMenu()
  showWindow()

  quitAfter({
    finish: () => dispatch('cancelTransfer', {}).then(writesEnded).then(data.finish),
    close: data.close,
  })
  return dispatch
}
