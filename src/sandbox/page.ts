// The sandbox's page. Python runs in a worker, which has far less within its reach than a page.
import { lost, PYTHON_LIMITS, type PythonRequest } from '@shared/model/python'

const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })

const nextReply = () =>
  new Promise<string>((resolve) => {
    worker.onerror = () => resolve(lost('crash'))
    worker.onmessage = ({ data }: MessageEvent<unknown>) => {
      const isText = typeof data === 'string' && data.length <= PYTHON_LIMITS.replyCharacters
      resolve(isText ? data : lost('crash'))
    }
  })

// Main calls these, since a page with no preload has no way to call main.
Object.assign(window, {
  ready: nextReply(),
  run(request: PythonRequest): Promise<string> {
    worker.postMessage(request)
    return nextReply()
  },
})
