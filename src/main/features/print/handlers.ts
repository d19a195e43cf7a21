import pLimit from 'p-limit'
import type { Method } from '@shared/bridge'
import type { print } from '@shared/bridge/print'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { failureOf, Refusal } from '@shared/model/result'
import { saveAs, type Answer, type Context, type Handlers } from '../context'

/** All that a sheet may ask of main. None of them changes anything. */
const SHEET_METHODS: Method[] = [
  'listPlayers',
  'listGroups',
  'systemLocale',
  'getSettings',
  'listNotices',
  'demonstration',
  'exactOutcome',
  'listGames',
  'openGame',
  'luck',
  'openKnockout',
  'openExperiment',
  'blankExperiment',
  'tallyTrials',
]

export function printHandlers(context: Context, dispatch: Answer) {
  const { desktop } = context
  const inTurn = pLimit(1)
  let isPrinting = false

  const answer: Answer = async (method, request) =>
    SHEET_METHODS.some((allowed) => allowed === method)
      ? dispatch(method, request)
      : failureOf(new Refusal('forbidden', phrase('refusal.forbidden')))

  return {
    /** Saves take turns, so that there is never a second dialog. */
    savePdf: (request) =>
      inTurn(async () => {
        const sheet = t(`print.sheet.${request.sheet}`)
        const name = t('print.fileName', { sheet, game: t(`${request.kind}.title`) })
        return saveAs(context, name, 'pdf', await desktop.makePdf(request, answer))
      }),

    print(request) {
      if (isPrinting) throw new Refusal('busy', phrase('print.busy'))
      isPrinting = true
      return desktop.print(request, answer).finally(() => (isPrinting = false))
    },
  } satisfies Handlers<typeof print>
}
