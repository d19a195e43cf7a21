// Runs students' Python. Pyodide is no security boundary, since Python can reach JavaScript.
// Chromium's sandbox is: each program gets an unseen window, with no preload and its own origin.
import { randomUUID } from 'node:crypto'
import { constants, getPriority, setPriority } from 'node:os'
import { app, BrowserWindow, session, type Session } from 'electron'
import { lost, PYTHON_LIMITS, type PythonRequest, type RunPython } from '@shared/model/python'
import { logError } from './log'
import { responseWith, SANDBOX_FOLDER, SANDBOX_SCHEME } from './protocol'
import { mainWindow } from './window'

const PAGE_POLICY = "default-src 'none'; script-src 'self'; worker-src 'self'"
/** The worker can load Pyodide's files and nothing else, and can start no worker of its own. */
const WORKER_POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src 'self'; worker-src 'none'"

/** Milliseconds. */
const MEMORY_CHECKS = 250
const LONGEST_START = 60_000
const SPARE_LIFE = 5000

/** It has no `persist:`, so nothing of it reaches the disk. */
function createSession(): Session {
  const own = session.fromPartition('python')
  own.webRequest.onBeforeRequest(({ url }, answer) =>
    answer({ cancel: !url.startsWith(`${SANDBOX_SCHEME}:`) }),
  )
  own.protocol.handle(SANDBOX_SCHEME, ({ url }) => {
    const { pathname } = new URL(url)
    if (pathname === '/') return responseWith(SANDBOX_FOLDER, 'index.html', PAGE_POLICY)
    const file = /^\/(assets|pyodide)\/\w[\w.-]*$/.test(pathname) ? pathname : ''
    return responseWith(SANDBOX_FOLDER, file, WORKER_POLICY)
  })
  return own
}

let pythonSession: Session | undefined

class Sandbox {
  readonly #origin = `${SANDBOX_SCHEME}://${randomUUID()}`
  readonly #session = (pythonSession ??= createSession())
  // With no display, only an offscreen window answers.
  readonly #window = new BrowserWindow({
    show: false,
    width: 100,
    height: 100,
    webPreferences: {
      session: this.#session,
      sandbox: true,
      offscreen: true,
      backgroundThrottling: false,
      devTools: false,
    },
  })
  /** Calls to a page that has gone never settle. */
  readonly #ended = Promise.withResolvers<string>()
  readonly #abandon = () => this.close()
  readonly #ready = this.#start()
  readonly #parent = mainWindow()

  constructor() {
    this.#window.webContents.once('render-process-gone', (_, { reason }) =>
      this.close(reason === 'oom' ? 'memory' : 'crash'),
    )
    this.#window.once('closed', () => this.close())
    this.#parent?.once('closed', this.#abandon)
  }

  get isClosed(): boolean {
    return this.#window.isDestroyed()
  }

  async #start(): Promise<void> {
    const contents = this.#window.webContents
    contents.stopPainting()
    const timeLimit = setTimeout(this.#abandon, LONGEST_START)
    try {
      await contents.loadURL(`${this.#origin}/`)
      const ready = contents.executeJavaScript('ready')
      // However hard a program works, play comes first.
      setPriority(
        contents.getOSProcessId(),
        Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL),
      )
      await Promise.race([ready, this.#ended.promise])
    } catch (error) {
      if (!this.isClosed) logError(error)
      this.close()
    } finally {
      clearTimeout(timeLimit)
    }
  }

  async run(request: PythonRequest): Promise<string> {
    await Promise.race([this.#ready, this.#ended.promise])
    if (this.isClosed) return this.#ended.promise
    const contents = this.#window.webContents
    const process = contents.getOSProcessId()
    const timeLimit = setTimeout(() => this.close('time'), PYTHON_LIMITS.seconds * 1000)
    const memoryLimit = setInterval(() => {
      const kilobytes =
        app.getAppMetrics().find(({ pid }) => pid === process)?.memory.workingSetSize ?? 0
      if (kilobytes / 1000 > PYTHON_LIMITS.processMegabytes) this.close('memory')
    }, MEMORY_CHECKS)
    try {
      // As an argument of JSON.parse, a student's text stays text.
      const script = `run(JSON.parse(${JSON.stringify(JSON.stringify(request))}))`
      const reply: unknown = await Promise.race([
        contents.executeJavaScript(script).catch(this.#abandon),
        this.#ended.promise,
      ])
      return typeof reply === 'string' ? reply : lost('crash')
    } finally {
      clearTimeout(timeLimit)
      clearInterval(memoryLimit)
    }
  }

  close(cause: Parameters<typeof lost>[0] = 'crash'): void {
    this.#ended.resolve(lost(cause))
    this.#parent?.off('closed', this.#abandon)
    if (this.isClosed) return
    this.#window.destroy()
    this.#session.clearStorageData({ origin: this.#origin }).catch(logError)
  }
}

const inUse = new Map<string, Sandbox>()
let spare: { sandbox: Sandbox; timer: NodeJS.Timeout } | undefined

function takeSpare(): Sandbox | undefined {
  const taken = spare
  spare = undefined
  clearTimeout(taken?.timer)
  return taken?.sandbox.isClosed ? undefined : taken?.sandbox
}

export function keepOneReady(): void {
  if (!mainWindow()) return
  const sandbox = takeSpare() ?? new Sandbox()
  spare = { sandbox, timer: setTimeout(() => takeSpare()?.close(), SPARE_LIFE) }
}

export const runPython: RunPython = async (id, request) => {
  const current = inUse.get(id)
  if (!request) {
    current?.close()
    inUse.delete(id)
    return ''
  }
  const sandbox = current?.isClosed === false ? current : (takeSpare() ?? new Sandbox())
  inUse.set(id, sandbox)
  return sandbox.run(request)
}
