import { item } from '@shared/lists'
import { t } from '@shared/messages'
import type { RunPython } from '@shared/model/python'
import { Refusal } from '@shared/model/result'
import { createWork } from '../../../work'
import { rowsFor } from '../files'
import { listSubmissions } from '../submissions'
import { Disk } from '../submissions/disk'
import { isPython } from '../submissions/modules'
import { parseCall } from './call'
import { entryOf, type Entry } from './entries'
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

function refused(error: unknown): Ending {
  // Even a fault of ours must not end with 1, which would say that a program is wrong.
  const problem = error instanceof Refusal ? error.reason : String(error)
  return { status: 2, complaint: `${printable(t('command.refused', { problem }))}\n` }
}

/** `mudlark check`, given the arguments on either side of that word. */
export function prepareCheck(
  before: string[],
  after: string[],
): { needsPython: boolean; run: (runPython: RunPython) => Promise<Ending> } {
  try {
    const { isJson, paths, ...asked } = parseCall(before, after)
    const disk = new Disk()
    const { files, passedOver } = listSubmissions(paths, disk)
    async function run(runPython: RunPython): Promise<Ending> {
      const rows = await rowsFor(files, { ...asked, disk, runPython }, createWork())
      const entries = rows.map((row, at) => entryOf(item(files, at).path, row))
      return {
        status: statusOf(entries),
        output: isJson ? jsonOf(entries) : textOf(entries, passedOver),
      }
    }
    return {
      needsPython: files.some(({ path }) => isPython(path)),
      run: (runPython) => run(runPython).catch(refused),
    }
  } catch (error) {
    return { needsPython: false, run: () => Promise.resolve(refused(error)) }
  }
}
