import { BrowserWindow, type WebContents } from 'electron'
import type { Reply } from '@shared/bridge'
import { paperSize } from '@shared/messages/languages'
import { phrase } from '@shared/messages/phrase'
import type { SheetRequest } from '@shared/model/print'
import { Refusal } from '@shared/model/result'
import type { Answer } from '../features/context'
import { systemLocale } from './language'
import { PAGE_URL } from './protocol'
import { logPageErrors, mainWindow, PAGE_PREFERENCES, sheetAnswers } from './window'

interface Paper {
  pageSize: ReturnType<typeof paperSize>
  printBackground: true
}

const notPrinted = (cause: string) => new Refusal('internal', phrase('print.failed', { cause }))
const abandoned = () => new Refusal('cancelled', phrase('print.abandoned'))

/** Lays a sheet out in an unseen window of its own, so that the screen on show is left alone. */
async function withSheet<T>(
  request: SheetRequest,
  answer: Answer,
  use: (contents: WebContents, paper: Paper) => Promise<T>,
): Promise<T> {
  const parent = mainWindow()
  if (!parent) throw abandoned()
  const window = new BrowserWindow({
    parent,
    show: false,
    webPreferences: { ...PAGE_PREFERENCES, backgroundThrottling: false },
  })
  const contents = window.webContents
  logPageErrors(contents)
  // Its page can hold no frame and go nowhere else.
  sheetAnswers.set(contents, answer)

  // Calls to a page that has gone never settle.
  const gone = Promise.withResolvers<never>()
  const abandon = () => gone.reject(abandoned())
  parent.once('closed', abandon)
  window.once('closed', abandon)
  contents.once('render-process-gone', (_, { reason }) => gone.reject(notPrinted(reason)))

  async function work(): Promise<T> {
    await window.loadURL(`${PAGE_URL}?sheet=${encodeURIComponent(JSON.stringify(request))}`)
    const problem = (await contents.executeJavaScript('window.layout')) as string | null
    if (problem) throw new Refusal('not-found', phrase('print.failed', { cause: problem }))
    return use(contents, { pageSize: paperSize(systemLocale()), printBackground: true })
  }

  try {
    return await Promise.race([work(), gone.promise])
  } finally {
    parent.off('closed', abandon)
    if (!window.isDestroyed()) window.destroy()
  }
}

export const makePdf = (request: SheetRequest, answer: Answer): Promise<Uint8Array> =>
  withSheet(request, answer, (contents, paper) =>
    contents.printToPDF({ ...paper, generateTaggedPDF: true, generateDocumentOutline: true }),
  )

export async function print(request: SheetRequest, answer: Answer): Promise<Reply<'print'>> {
  const printers = await mainWindow()?.webContents.getPrintersAsync()
  if (!printers?.length) return 'noPrinter'
  return withSheet(
    request,
    answer,
    (contents, paper) =>
      new Promise((resolve, reject) =>
        contents.print(paper, (isPrinted, reason) => {
          if (isPrinted) resolve('printed')
          else if (/cancel/i.test(reason)) resolve('cancelled')
          else reject(notPrinted(reason))
        }),
      ),
  )
}
