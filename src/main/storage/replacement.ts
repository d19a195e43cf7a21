// The one way to replace the stores. The whole result is built in a draft folder. Renaming that
// folder notes the decision, and the swap that follows can be repeated until it is done. So a kill
// at any step leaves the old games and players, or the new ones.
import { existsSync, mkdirSync, readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import type { Store } from '@shared/bridge/events'
import { flush, remove, renameSync } from './disk'
import { damagedPath, recentPath, storePath, STORES } from './layout'
import { readRecovery, recoveryPath } from './notices'

const draftPath = (folder: string) => join(folder, 'replacement.draft')
const notedPath = (folder: string) => join(folder, 'replacement')

export function discardDraft(folder: string): void {
  remove(draftPath(folder))
}

/** An empty folder, in which to build either store or both. */
export function startDraft(folder: string): string {
  discardDraft(folder)
  mkdirSync(draftPath(folder))
  return draftPath(folder)
}

export function noteDraft(folder: string): void {
  const draft = draftPath(folder)
  for (const name of readdirSync(draft)) flush(join(draft, name))
  flush(draft)
  renameSync(draft, notedPath(folder))
}

/** Puts whatever was noted in place, and clears the note. The games file must be closed. */
export function swap(folder: string): void {
  const noted = notedPath(folder)
  if (!existsSync(noted)) return
  flush(folder)
  for (const store of STORES) {
    if (existsSync(storePath(noted, store))) {
      const recovery = readRecovery(noted, store)
      makeWay(folder, store, recovery?.keptAs)
      // These are changes to the games that give way, and must not be played into other ones.
      // Recovered games are the same ones, and need their second copy until the next backup.
      if (store === 'games' && !recovery) remove(recentPath(folder))
      renameSync(storePath(noted, store), storePath(folder, store))
    }
    moveIfThere(recoveryPath(noted, store), recoveryPath(folder, store))
  }
  flush(folder)
  remove(noted)
}

/** Calls off a swap that has changed nothing yet. False if it can only be finished. */
export function callOff(folder: string): boolean {
  // The games go first.
  const hasGames = (place: string) => existsSync(storePath(place, 'games'))
  if (!hasGames(folder) || !hasGames(notedPath(folder))) return false
  try {
    renameSync(notedPath(folder), draftPath(folder))
    return true
  } catch {
    return false
  }
}

/** The folder that holds a store's latest file, even while a swap cannot be finished. */
export const folderOf = (folder: string, store: Store): string =>
  existsSync(storePath(notedPath(folder), store)) ? notedPath(folder) : folder

function makeWay(folder: string, store: Store, keptAs: string | null | undefined): void {
  const path = storePath(folder, store)
  // A journal left behind would be played into the new database.
  if (!keptAs) return remove(`${path}-journal`)
  // The data folder may have moved since the note was made.
  const kept = join(damagedPath(folder), basename(keptAs))
  mkdirSync(damagedPath(folder), { recursive: true })
  moveIfThere(`${path}-journal`, `${kept}-journal`)
  moveIfThere(path, kept)
}

function moveIfThere(from: string, to: string): void {
  if (existsSync(from)) renameSync(from, to)
}
