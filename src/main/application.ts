import { app, nativeTheme } from 'electron'
import { unwrap } from '@shared/result'
import { createDispatcher, type Dispatch } from './ipc/dispatcher'
import { runJobInWorker as runJob } from './jobs/inWorker'
import { createDesktop } from './shell/desktop'
import { logError } from './shell/log'
import { installMenu } from './shell/menu'
import { showWindow } from './shell/showWindow'
import { emit } from './shell/window'
import { Library } from './storage/library'

export { showWindow }

/** Opens the stores and shows the window. Needs the app to be ready. */
export async function startApplication(openedFiles: string[]): Promise<Dispatch> {
  const followTheme = () => (nativeTheme.themeSource = library.profiles.settings.theme)
  let isOpen = false
  const library = await Library.open({
    folder: app.getPath('userData'),
    gamesAreWhole: async (file) => unwrap(await runJob('gamesAreWhole', file)),
    onChange(what) {
      if (isOpen && what === 'profiles') followTheme()
      emit({ type: 'changed', what })
    },
  })
  isOpen = true
  followTheme()

  const dispatch = createDispatcher({ library, runJob, desktop: createDesktop(openedFiles) })

  installMenu()
  showWindow()

  // The last backup runs once the window has gone.
  app.once('will-quit', (event) => {
    event.preventDefault()
    void dispatch('cancelTransfer', {})
      .then(() => library.close())
      .catch(logError)
      .finally(() => app.exit())
  })
  return dispatch
}
