import type { Request } from '@shared/contract'
import type { Progress } from '@shared/events'
import { t } from '@shared/messages'
import type { Result } from '@shared/result'
import type { ImportReport } from '@shared/transfer'
import { bridge } from '../state/bridge'
import { saved } from '../state/saved.svelte'
import { switchGroup } from '../state/switching'
import { toasts } from '../state/toasts.svelte'
import { counted } from './counted'

type ImportCall = () => Promise<Result<ImportReport | null>>

/** A screen with its own use for dropped files. */
interface DropTaker {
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
  progress = $state.raw<Progress | null>(null)
  /** Finished imports that the user has yet to read about. */
  outcomes = $state.raw<Result<ImportReport>[]>([])
  dropTaker = $state.raw<DropTaker | null>(null)
  #queue: Promise<unknown> = Promise.resolve()
  #isRunning = false

  onProgress(progress: Progress): void {
    if (this.#isRunning) this.progress = progress
  }

  /** False when there was no file to import. */
  async import(call: ImportCall): Promise<boolean> {
    const result = await this.#run(call)
    if (!result.ok && result.code === 'cancelled') toasts.say(result.message)
    else if (!result.ok) this.outcomes = [...this.outcomes, result]
    else if (result.value) {
      await showOneOf(result.value.groupIds)
      this.outcomes = [...this.outcomes, { ok: true, value: result.value }]
    }
    return !result.ok || result.value !== null
  }

  /** Saved games are imported on any screen. So is every other file, unless a screen takes it. */
  drop(files: File[]): void {
    const taken = files.filter((file) => this.dropTaker && !isSavedGames(file))
    if (taken.length > 0) this.dropTaker?.take(taken)
    for (const file of files.filter((file) => !taken.includes(file)))
      void this.import(() => bridge.importDropped(file))
  }

  async importOpenedFiles(): Promise<void> {
    while (await this.import(bridge.importOpened));
  }

  async export(request: Request<'exportFile'>): Promise<void> {
    const result = await this.#run(() => bridge.exportFile(request))
    if (!result.ok) toasts.problem(result.message)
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

  #run<T>(call: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(async () => {
      this.#isRunning = true
      const value = await call()
      this.#isRunning = false
      this.progress = null
      return value
    })
    this.#queue = result
    return result
  }
}

export const transfers = new Transfers()
