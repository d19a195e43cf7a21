import { app, nativeTheme } from 'electron'
import { createDispatcher, type Dispatch } from './ipc/dispatcher'
import { runJobInWorker as runJob } from './jobs/inWorker'
import { createDesktop } from './shell/desktop'
import { installMenu } from './shell/menu'
import { quitAfter } from './shell/quitting'
import { showWindow } from './shell/showWindow'
import { emit } from './shell/window'
import { openDataFolder } from './storage/dataFolder'

export { showWindow }

/** Opens the stores and shows the window. Needs the app to be ready. */
export async function startApplication(openedFiles: string[]): Promise<Dispatch> {
  const followTheme = () => (nativeTheme.themeSource = data.stores.profiles.settings.theme)
  let isOpen = false
  const data = await openDataFolder(app.getPath('userData'), runJob, (what) => {
    if (isOpen && what === 'profiles') followTheme()
    emit({ type: 'changed', what })
  })
  isOpen = true
  followTheme()

  const dispatch = createDispatcher({ ...data, runJob, desktop: createDesktop(openedFiles) })

  installMenu()
  showWindow()

  quitAfter({
    finish: () => dispatch('cancelTransfer', {}).then(data.finish),
    close: data.close,
  })
  return dispatch
}
