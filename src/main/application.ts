import { app, nativeTheme } from 'electron'
import { createDispatcher, type Dispatch } from './ipc/dispatcher'
import { runJobInWorker as runJob } from './jobs/inWorker'
import { createDesktop } from './shell/desktop'
import { logError } from './shell/log'
import { installMenu } from './shell/menu'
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

  // The last backup runs once the window has gone.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void dispatch('cancelTransfer', {})
      .then(() => data.close())
      .catch(logError)
      .finally(() => app.exit())
  })
  return dispatch
}
