import { ipcMain, type IpcMainEvent } from 'electron'
import { ANSWER_CHANNEL, REQUEST_CHANNEL } from '@shared/bridge/events'
import { phrase } from '@shared/messages/phrase'
import { failureOf, Refusal } from '@shared/model/result'
import { PAGE_URL } from '../shell/protocol'
import { mainWindow, sheetAnswers } from '../shell/window'
import type { Dispatch } from './dispatcher'

/** Answers the app's page in the main window, and a sheet being printed. Any other frame is refused. */
export function openGateway(dispatcher: Promise<Dispatch>): void {
  async function answer({ sender, senderFrame }: IpcMainEvent, [method, body, taskId]: unknown[]) {
    const page = mainWindow()?.webContents.mainFrame
    if (senderFrame === page && page.url.startsWith(PAGE_URL))
      return (await dispatcher)(method, body, taskId)
    return (
      sheetAnswers.get(sender)?.(method, body) ??
      failureOf(new Refusal('forbidden', phrase('refusal.forbidden')))
    )
  }

  // Not `handle`, whose answers travel separately from events and can overtake them.
  ipcMain.on(REQUEST_CHANNEL, (event, callId: unknown, ...request: unknown[]) => {
    const { sender } = event
    void answer(event, request).then((result) => {
      if (!sender.isDestroyed() && !sender.isCrashed()) event.reply(ANSWER_CHANNEL, callId, result)
    })
  })
}
