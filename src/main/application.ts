import { app, nativeTheme } from 'electron'
import { UPGRADE_TASK } from '@shared/bridge/events'
import type { Settings } from '@shared/model/settings'
import { removeLeftDrafts, writesEnded } from './files/wholeFile'
import { createDispatcher, type Dispatch } from './ipc/dispatcher'
import { runJobInWorker as runJob } from './jobs/inWorker'
import { createDesktop } from './shell/desktop'
import { useLanguage } from './shell/language'
import { installMenu } from './shell/menu'
import { quitAfter } from './shell/quitting'
import { showWindow } from './shell/showWindow'
import { emit } from './shell/window'
import { openDataFolder } from './storage/dataFolder'
import type { RunStorageJob } from './storage/jobs'
import { createWork } from './work'

export { showWindow }

/** Milliseconds that an upgrade may keep the window hidden. */
const A_MOMENT = 500

/** Runs storage's jobs, and shows the window early for an upgrade that is slow. */
function showingUpgrades(): RunStorageJob {
  const began = performance.now()
  let isShown = false
  const upgrade = createWork(undefined, (progress) => {
    if (!isShown && performance.now() - began > A_MOMENT) {
      isShown = true
      showWindow()
    }
    emit({ type: 'progress', taskId: UPGRADE_TASK, progress })
  })
  return (name, request) => runJob(name, request, upgrade)
}

let menuLanguage: Settings['language'] | undefined

async function follow({ theme, language }: Settings): Promise<void> {
  nativeTheme.themeSource = theme
  if (language === menuLanguage) return
  menuLanguage = language
  await useLanguage(language)
  installMenu()
}

/** Opens the stores and shows the window. Needs the app to be ready. */
export async function startApplication(openedFiles: string[]): Promise<Dispatch> {
  let isOpen = false
  const data = await openDataFolder(app.getPath('userData'), showingUpgrades(), (what) => {
    if (isOpen && what === 'profiles') void follow(data.stores.profiles.settings)
    emit({ type: 'changed', what })
  })
  isOpen = true
  await follow(data.stores.profiles.settings)

  const dispatch = createDispatcher({ ...data, runJob, desktop: createDesktop(openedFiles) })

  showWindow()
  if (data.stores.canWrite) void removeLeftDrafts(data.stores.folder)

  quitAfter({
    finish: () => dispatch('cancel', {}).then(writesEnded).then(data.finish),
    close: data.close,
  })
  return dispatch
}
