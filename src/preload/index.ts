import { contextBridge, ipcRenderer, webFrame, webUtils, type IpcRendererEvent } from 'electron'
import type { Method } from '@shared/contract'
import { EVENT_CHANNEL, NOT_DATA, REQUEST_CHANNEL, type AppEvent } from '@shared/events'

/** The contract's method names, put in by the build. */
declare const BRIDGE_METHODS: Method[]

type DroppedFile = Parameters<typeof webUtils.getPathForFile>[0]

async function request(method: Method, makeBody: () => unknown): Promise<unknown> {
  try {
    return await ipcRenderer.invoke(REQUEST_CHANNEL, method, makeBody())
  } catch {
    // Main always answers with a value, so what failed is sending the request.
    return ipcRenderer.invoke(REQUEST_CHANNEL, NOT_DATA)
  }
}

contextBridge.exposeInMainWorld('mudlark', {
  ...Object.fromEntries(
    BRIDGE_METHODS.map((method) => [method, (body: unknown) => request(method, () => body)]),
  ),

  // Only a file that the user really dropped has a path, so the page cannot name one itself.
  importDropped: (file: DroppedFile) =>
    request('importDropped', () => ({ path: webUtils.getPathForFile(file) })),
  checkDropped: (body: { files: DroppedFile[] }) =>
    request('checkDropped', () => {
      const { files, ...variant } = body
      // Not `files.map`, which the page could have written itself.
      return { ...variant, paths: Array.from(files, (file) => webUtils.getPathForFile(file)) }
    }),

  zoomFactor: () => webFrame.getZoomFactor(),

  onEvent(listener: (event: AppEvent) => void) {
    const forward = (_: IpcRendererEvent, event: AppEvent) => listener(event)
    ipcRenderer.on(EVENT_CHANNEL, forward)
    return () => void ipcRenderer.off(EVENT_CHANNEL, forward)
  },
})
