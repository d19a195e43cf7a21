import { ipcMain } from 'electron'
import { REQUEST_CHANNEL } from '@shared/bridge/events'
import { phrase } from '@shared/messages/phrase'
import { failureOf, Refusal } from '@shared/model/result'
import { PAGE_URL } from '../shell/protocol'
import { mainWindow } from '../shell/window'
import type { Dispatch } from './dispatcher'

/** Answers the app's own page in the app's own window, and no other frame. */
export function openGateway(dispatcher: Promise<Dispatch>): void {
  ipcMain.handle(
    REQUEST_CHANNEL,
    ({ senderFrame }, method: unknown, request: unknown, taskId: unknown) => {
      const page = mainWindow()?.webContents.mainFrame
      return senderFrame === page && page.url.startsWith(PAGE_URL)
        ? dispatcher.then((dispatch) => dispatch(method, request, taskId))
        : failureOf(new Refusal('forbidden', phrase('refusal.forbidden')))
    },
  )
}
