import { ipcMain } from 'electron'
import { REQUEST_CHANNEL } from '@shared/events'
import { phrase } from '@shared/messages/phrase'
import { Refusal } from '@shared/result'
import { PAGE_URL } from '../shell/protocol'
import { mainWindow } from '../shell/window'
import type { Dispatch } from './dispatcher'
import { failureOf } from './failure'

/** Answers the app's own page in the app's own window, and no other frame. */
export function openGateway(dispatcher: Promise<Dispatch>): void {
  ipcMain.handle(REQUEST_CHANNEL, ({ senderFrame }, method: unknown, request: unknown) => {
    const page = mainWindow()?.webContents.mainFrame
    return senderFrame === page && page.url.startsWith(PAGE_URL)
      ? dispatcher.then((dispatch) => dispatch(method, request))
      : failureOf(new Refusal('forbidden', phrase('refusal.forbidden')))
  })
}
