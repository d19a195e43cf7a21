import { rmSync } from 'node:fs'
import { range } from '@shared/lists'
import { binned } from '@shared/testing/binned'
import { findBackups } from '../storage/backups/list'
import { storePath } from '../storage/layout'
import { appWithGames, copyOf, fileOf, tempFile } from './app'
import { DAMAGE, runSql, wipeGame } from './damage'
import { randomGame } from './randomGame'

/** A folder with `size` games in its backup, and a game and a player since. */
async function playedOn(size, lastCall?) {
  const app = await appWithGames(size)
  const [intoId] = await app.addPlayers('New')
  await app.enter({ seats: ['b', intoId], inputs: [{ faces: [1, 1, 1, 1, 1] }] })
  if (lastCall) await app.ask(...lastCall(intoId))
  const folder = copyOf(app.folder)
  await app.close()
  return { folder, intoId }
}

const changed =
  (change, calls = () => []) =>
  async (size) => {
    const { folder, intoId } = await playedOn(size)
    change(folder)
    return { folder, calls: calls({ folder, intoId, size }) }
  }
const unchanged = (calls) => changed(() => {}, calls)
const after = (earlier, call) => async (size) => ({
  ...(await playedOn(size, earlier)),
  calls: [call],
})

/** Each thing that changes both stores: a folder that is ready for it, and the calls that set it off. */
export const REPLACEMENTS = {
  upgrade: changed((folder) => {
    runSql(
      folder,
      `DROP TRIGGER recap_removed; DROP TRIGGER recap_outdated; DROP TABLE recaps;
       DROP TABLE last_played; DROP TABLE erased_games; DROP TABLE trial_counts;
       DROP INDEX starred_games; DROP INDEX noted_games;
       DROP TABLE roster; DROP TRIGGER game_added; DROP TRIGGER game_removed; DROP TRIGGER game_changed;
       DROP TABLE group_totals; DROP TABLE activities;
       DROP INDEX games_by_group; ALTER TABLE games DROP COLUMN group_id`,
    )
    runSql(folder, 'DROP TABLE deleted; DROP TABLE open_sums; DROP TABLE stickers')
    runSql(folder, 'PRAGMA user_version = 1')
  }),
  'recovery of the games': changed(
    (folder) => wipeGame(folder, 'game-15'),
    () => [['openGame', { gameId: 'game-15' }]],
  ),
  'recovery of both stores': changed((folder) => {
    DAMAGE.garbage(storePath(folder, 'profiles'))
    rmSync(storePath(folder, 'games'))
  }),
  restore: unchanged(({ folder }) => [['restoreBackup', { backupId: findBackups(folder)[0].id }]]),
  import: unchanged(({ size }) => {
    const games = range(size, size).map((seed) => randomGame(seed, { seats: ['c', 'd'] }))
    return [['importDropped', { path: tempFile(fileOf(games)) }]]
  }),
  merge: unchanged(({ intoId }) => [['mergePlayers', { playerId: 'a', intoId }]]),
  'deletion of a group': unchanged(() => [['moveToBin', binned('group', 'first')]]),
  'return of a group': after(
    () => ['moveToBin', binned('group', 'first')],
    ['bringBack', binned('group', 'first')],
  ),
  'undoing of a merge': after(
    (intoId) => ['mergePlayers', { playerId: 'a', intoId }],
    ['bringBack', binned('player', 'a')],
  ),
  erasing: after(() => ['moveToBin', binned('group', 'first')], ['erase']),
  'deletion of a player': unchanged(() => [['moveToBin', binned('player', 'a')]]),
}
