import { contextBridge, ipcRenderer, webFrame, webUtils, type IpcRendererEvent } from 'electron'
import type { Method } from '@shared/bridge'
import {
  ANSWER_CHANNEL,
  EVENT_CHANNEL,
  NOT_DATA,
  REQUEST_CHANNEL,
  type AppEvent,
} from '@shared/bridge/events'

/** The bridge's method names, put in by the build. */
declare const BRIDGE_METHODS: Method[]

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0]

const unanswered = new Map<string, (result: unknown) => void>()

ipcRenderer.on(ANSWER_CHANNEL, (_, callId: string, result: unknown) => {
  unanswered.get(callId)?.(result)
  unanswered.delete(callId)
})

function request(method: Method, makeBody: () => unknown, taskId?: string): Promise<unknown> {
  // Not a count, since an answer to the page before a reload may still come.
  const callId = crypto.randomUUID()
  try {
    ipcRenderer.send(REQUEST_CHANNEL, callId, method, makeBody(), taskId)
  } catch {
    ipcRenderer.send(REQUEST_CHANNEL, callId, NOT_DATA)
  }
  return new Promise((resolve) => unanswered.set(callId, resolve))
}

contextBridge.exposeInMainWorld('mudlark', {
  ...Object.fromEntries(
    BRIDGE_METHODS.map((method) => [
      method,
      (body: unknown, taskId?: string) => request(method, () => body, taskId),
    ]),
  ),

  // Only a file that the user really dropped has a path, so the page cannot name one itself.
  importDropped: (file: DroppedFile, taskId?: string) =>
    request('importDropped', () => ({ path: webUtils.getPathForFile(file) }), taskId),
  checkDropped: (body: { files: DroppedFile[] }, taskId?: string) =>
    request(
      'checkDropped',
      () => {
        const { files, ...variant } = body
        // Not `files.map`, which the page could have written itself.
        return { ...variant, paths: Array.from(files, (file) => webUtils.getPathForFile(file)) }
      },
      taskId,
    ),

  zoomFactor: () => webFrame.getZoomFactor(),

  onEvent(listener: (event: AppEvent) => void) {
    const forward = (_: IpcRendererEvent, event: AppEvent) => listener(event)
    ipcRenderer.on(EVENT_CHANNEL, forward)
    return () => void ipcRenderer.off(EVENT_CHANNEL, forward)
  },
})
