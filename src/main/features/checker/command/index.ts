import { t } from '@shared/messages'
import { Refusal } from '@shared/model/result'
import { listOutputs } from '../folders'
import { parseCall } from './call'
import { entryFor, type Entry } from './entries'
import { jsonOf, printable, textOf } from './text'

export interface Ending {
  status: number
  output?: string
  complaint?: string
}

function statusOf(entries: Entry[]): number {
  if (entries.some(({ verdict }) => verdict === 'wrong')) return 1
  return entries.every(({ verdict }) => verdict === 'right') ? 0 : 2
}

/** `mudlark check`, given the arguments on either side of that word. */
export function runCheck(before: string[], after: string[]): Ending {
  try {
    const { isJson, variants, paths, answers } = parseCall(before, after)
    const { files, passedOver } = listOutputs(paths)
    const entries = files.map(({ path }) => entryFor(path, variants, answers))
    const output = isJson ? jsonOf(entries) : textOf(entries, passedOver)
    return { status: statusOf(entries), output }
  } catch (error) {
    // Even a fault of ours must not end with 1, which would say that a program is wrong.
    const problem = error instanceof Refusal ? error.reason : String(error)
    return { status: 2, complaint: `${printable(t('command.refused', { problem }))}\n` }
  }
}
