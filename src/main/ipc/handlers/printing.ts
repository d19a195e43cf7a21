import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { SHEET_METHODS } from '@shared/printing'
import { Refusal } from '@shared/result'
import type { Answer } from '../../shell/services'
import type { Context, Handlers } from '../context'
import { failureOf } from '../failure'
import { saveAs } from '../saveAs'

export function printHandlers(context: Context, dispatch: Answer) {
  const { desktop } = context
  let lastSave: Promise<unknown> = Promise.resolve()
  let isPrinting = false

  const answer: Answer = async (method, request) =>
    SHEET_METHODS.some((allowed) => allowed === method)
      ? dispatch(method, request)
      : failureOf(new Refusal('forbidden', phrase('refusal.forbidden')))

  return {
    /** Saves take turns, so that there is never a second dialog. */
    savePdf(request) {
      const save = async () => {
        const sheet = t(`print.sheet.${request.sheet}`)
        const name = t('print.fileName', { sheet, game: t(`${request.kind}.title`) })
        return saveAs(context, name, 'pdf', await desktop.makePdf(request, answer))
      }
      const saved = lastSave.then(save, save)
      lastSave = saved
      return saved
    },

    print(request) {
      if (isPrinting) throw new Refusal('busy', phrase('print.busy'))
      isPrinting = true
      return desktop.print(request, answer).finally(() => (isPrinting = false))
    },
  } satisfies Partial<Handlers>
}
