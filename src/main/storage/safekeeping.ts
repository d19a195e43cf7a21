import { rmSync } from 'node:fs'
import { Refusal } from '@shared/result'
import { makeBackup, profilesIn, rotateBackups, type Backup, type CheckGames } from './backups'
import { BackupSchedule } from './backupSchedule'
import { asRefusal, diskCause, isDamage } from './failures'
import { storePath } from './layout'
import { recoverGames, stageGames } from './recovery'
import { renameSync } from './rename'
import type { Stores } from './stores'

/** Moves the open stores to and from their backups. */
export class Safekeeping {
  readonly schedule = new BackupSchedule(() => this.#backUpOrSaySo())
  readonly #stores: Stores
  readonly #isWhole: CheckGames

  constructor(stores: Stores, isWhole: CheckGames) {
    this.#stores = stores
    this.#isWhole = isWhole
  }

  /** Brings an older format up to date, once it has been backed up. */
  async migrate(): Promise<void> {
    const { db, migrations } = this.#stores
    try {
      if (db.version() === migrations.length) return
      await this.#backUp()
      db.migrate(migrations)
    } catch (error) {
      if (await this.#isLiveDamage(error)) this.recover()
      else this.#stores.giveUp(error)
    }
  }

  /** Goes back to a backup. Today's data is backed up first, so this can be undone the same way. */
  async restore(backup: Backup): Promise<void> {
    const stores = this.#stores
    const profiles = profilesIn(backup)
    if (!profiles || !(await this.#isWhole(storePath(backup.path, 'games')))) {
      throw new Refusal('damaged', 'That backup is damaged. Nothing was changed.')
    }
    const { players } = stores.profiles
    let draft: string | undefined
    try {
      // Staged first, because the backup of today's data may rotate this one out.
      draft = stageGames(stores.folder, backup)
      await this.#backUp()
      stores.writeProfiles({ players: profiles.players })
      this.#putInPlace(draft)
    } catch (error) {
      if (draft) rmSync(draft, { force: true })
      if (stores.profiles.players !== players) stores.writeProfiles({ players })
      throw asRefusal(error, 'The backup could not be restored')
    }
  }

  /** Replaces damaged games with the newest good backup. */
  recover(): void {
    const stores = this.#stores
    if (stores.lock) return
    stores.closeGames()
    try {
      stores.notify(recoverGames(stores.folder, stores.migrations, stores.profiles.players))
    } catch (error) {
      return stores.giveUp(error)
    }
    stores.reopenGames()
  }

  #putInPlace(draft: string): void {
    this.#stores.closeGames()
    try {
      renameSync(draft, storePath(this.#stores.folder, 'games'))
    } finally {
      this.#stores.reopenGames()
    }
  }

  /** A bad copy may be the fault of the copying, so the live file gets its own check. */
  async #isLiveDamage(error: unknown): Promise<boolean> {
    return isDamage(error) && !(await this.#isWhole(storePath(this.#stores.folder, 'games')))
  }

  async #backUp(): Promise<void> {
    await makeBackup(this.#stores.folder, this.#stores, this.#isWhole)
    await rotateBackups(this.#stores.folder, this.#isWhole)
  }

  async #backUpOrSaySo(): Promise<void> {
    if (this.#stores.lock) return
    try {
      await this.#backUp()
    } catch (error) {
      if (await this.#isLiveDamage(error)) return this.recover()
      // The changes still have no backup, so it stays due.
      this.schedule.markChanged()
      if (this.#stores.notices.some(({ type }) => type === 'backupFailed')) return
      this.#stores.notify({ type: 'backupFailed', message: diskCause(error) ?? String(error) })
    }
  }
}
