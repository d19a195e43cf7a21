import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Notice, Recovery, Store } from '@shared/bridge/events'
import type { Text } from '@shared/messages/phrase'
import { STORES } from './layout'

/** A recovery's notice is swapped in with its store, so that no kill can hide what happened. */
export const recoveryPath = (folder: string, store: Store): string =>
  join(folder, `${store}.recovered.json`)

export function writeRecovery(folder: string, recovery: Recovery): void {
  writeFileSync(recoveryPath(folder, recovery.store), JSON.stringify(recovery))
}

export function readRecovery(folder: string, store: Store): Recovery | null {
  try {
    return JSON.parse(readFileSync(recoveryPath(folder, store), 'utf8')) as Recovery
  } catch {
    return null
  }
}

export function forgetRecoveries(folder: string): void {
  try {
    for (const store of STORES) rmSync(recoveryPath(folder, store), { force: true })
  } catch {
    // At worst it is told once more.
  }
}

type Worded = Extract<Notice, { message: string }>

/** A notice whose message is not in words yet. */
export type KeptNotice = Exclude<Notice, Worded> | { type: Worded['type']; reason: Text }

/** What the window must tell the user about their data. */
export class Notices {
  #list: KeptNotice[]
  #haveBeenShown = false
  readonly #onChange: () => void

  constructor(folder: string, onChange: () => void) {
    this.#list = STORES.flatMap((store) => readRecovery(folder, store) ?? [])
    this.#onChange = onChange
  }

  get list(): KeptNotice[] {
    return this.#list
  }

  get haveBeenShown(): boolean {
    return this.#haveBeenShown
  }

  /** The list, for a window. */
  show(): KeptNotice[] {
    this.#haveBeenShown = true
    return this.#list
  }

  add(notice: KeptNotice): void {
    this.#list = [...this.#list, notice]
    this.#haveBeenShown = false
    this.#onChange()
  }

  dismiss(): void {
    // The reason why nothing can be saved holds for the whole run.
    this.#list = this.#list.filter(({ type }) => type === 'cannotSave')
    this.#onChange()
  }
}
