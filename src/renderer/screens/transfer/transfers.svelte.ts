import pLimit from 'p-limit'
import type { Request } from '@shared/bridge'
import type { Progress } from '@shared/bridge/events'
import { t } from '@shared/messages'
import type { Result } from '@shared/model/result'
import type { ImportReport } from '@shared/model/transfer'
import { bridge, runTask } from '../../state/bridge'
import { counted } from '../../state/format'
import { recaps } from '../../state/recaps.svelte'
import { saved } from '../../state/saved.svelte'
import { switchGroup } from '../../state/switchGroup'
import { toasts } from '../../state/toasts.svelte'

type Task = 'import' | 'export'
type ImportCall = (taskId: string) => Promise<Result<ImportReport | null>>

/** A screen with its own use for dropped files. */
interface DropHandler {
  hint: string
  take: (files: File[]) => unknown
}

const isSavedGames = ({ name }: File) => name.toLowerCase().endsWith('.mudlark')

async function showOneOf(groupIds: string[]): Promise<void> {
  await saved.refresh()
  const [first] = groupIds
  if (first && !groupIds.includes(saved.groupId)) switchGroup(first)
}

/** Imports and exports, one after another, wherever they were asked for. */
class Transfers {
  /** The transfer under way, once it has reported. */
  running = $state.raw<{ task: Task; progress: Progress; cancel: () => void } | null>(null)
  /** Finished imports that the user has yet to read about. */
  outcomes = $state.raw<Result<ImportReport>[]>([])
  dropHandler = $state.raw<DropHandler | null>(null)
  readonly #inTurn = pLimit(1)

  importFile = () => this.#import((taskId) => bridge.importFile({}, taskId))

  /** False when there was no file to import. */
  async #import(call: ImportCall): Promise<boolean> {
    const result = await this.#run('import', call)
    if (!result.ok && result.code === 'cancelled')
      toasts.say(t('file.cancelled', { task: 'import' }))
    else if (!result.ok) this.outcomes = [...this.outcomes, result]
    else if (result.value) {
      void recaps.fill(true)
      await showOneOf(result.value.groupIds)
      this.outcomes = [...this.outcomes, { ok: true, value: result.value }]
    }
    return !result.ok || result.value !== null
  }

  /** Saved games are imported on any screen. So is every other file, unless a screen takes it. */
  drop(files: File[]): void {
    const taken = files.filter((file) => this.dropHandler && !isSavedGames(file))
    if (taken.length > 0) this.dropHandler?.take(taken)
    for (const file of files.filter((file) => !taken.includes(file)))
      void this.#import((taskId) => bridge.importDropped(file, taskId))
  }

  async importOpenedFiles(): Promise<void> {
    while (await this.#import((taskId) => bridge.importOpened({}, taskId)));
  }

  async export(request: Request<'exportFile'>): Promise<void> {
    const result = await this.#run('export', (taskId) => bridge.exportFile(request, taskId))
    if (!result.ok && result.code === 'cancelled')
      toasts.say(t('file.cancelled', { task: 'export' }))
    else if (!result.ok) toasts.problem(result.message)
    else if (result.value) {
      const { fileName, leftOut, activitiesLeftOut = 0, lacksThrows } = result.value
      const news = t('transfer.saved', { fileName, things: { allOf: counted(result.value) } })
      if (leftOut + activitiesLeftOut > 0) {
        const things = { allOf: counted({ games: leftOut, activities: activitiesLeftOut }) }
        toasts.problem(`${news} ${t('transfer.leftOut', { things })}`)
      } else if (lacksThrows) toasts.problem(t('transfer.savedWithoutThrows', result.value))
      else toasts.say(news)
    }
  }

  #run<T>(task: Task, call: (taskId: string) => Promise<T>): Promise<T> {
    const stop = new AbortController()
    const onProgress = (progress: Progress) =>
      (this.running = { task, progress, cancel: () => stop.abort() })
    return this.#inTurn(() =>
      runTask(call, { signal: stop.signal, onProgress }).finally(() => (this.running = null)),
    )
  }
}

export const transfers = new Transfers()
