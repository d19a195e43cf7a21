import * as z from 'zod'
import { checkRequests, type CheckReplies } from './checkRequests'
import type { AppEvent, Notice } from './events'
import type { ExperimentReplies } from './experiment'
import { experimentRequests } from './experimentRequests'
import { SEATS, type DeletedGame, type DiceSource, type GameListing, type GamePage } from './game'
import type { Frame, Luck, OpenGame } from './frames'
import type { Variant } from './games'
import type { Group } from './group'
import { knockoutRequests, type KnockoutReplies } from './knockoutRequests'
import { MAX_SEED, MAX_TRIALS, type Outcome, type ProgramCheck, type Simulation } from './lab'
import { phrase } from './messages/phrase'
import type { Player } from './player'
import { printRequests, type PrintReplies } from './printing'
import type { Bests, DiceCheck, PlayerRecord, Standing } from './records'
import type { Result } from './result'
import * as is from './schemas'
import type { SystemLocale } from './languages'
import type { Settings } from './settings'
import type { EarnedSticker, Ending, StickerId } from './stickers'
import {
  EXPORT_FORMATS,
  type BackupListing,
  type ExportReport,
  type ImportReport,
} from './transfer'
import { because } from './validation'

const nothing = z.object({})
const aPlayer = z.object({ playerId: is.id })
const aGroup = z.object({ groupId: is.id })
const aGame = z.object({ gameId: is.id })
const aPosition = aGame.extend({ at: z.int() })
const aTranscript = aGame.extend({ by: z.string().max(200).optional() })
const experiment = { seats: is.wholeNumber(SEATS), measure: is.measure }
const fileName = z.string().max(200)
const tableRows = z.array(z.array(z.union([z.string(), z.number()])).max(50)).max(50_000)

/** Every bridge method, with the request that main holds it to. Released entries only grow. */
export const requests = {
  createGroup: z.object({ name: is.name, names: is.names.optional() }),
  listGroups: nothing,
  renameGroup: aGroup.extend({ name: is.name }),
  /** With its players, games and activities. */
  deleteGroup: aGroup,

  createPlayer: is.newcomer,
  /** A pasted register, or its names. All are added or none, and namesakes are refused. */
  addPlayers: aGroup
    .extend({ text: z.string().optional(), names: is.names.optional() })
    .check(is.exactlyOne('text', 'names')),
  listPlayers: aGroup.partial(),
  recentPlayers: aGroup.partial(),
  renamePlayer: aPlayer.extend({ name: is.name }),
  updatePlayer: aPlayer.extend(
    is.player.omit({ id: true, mergedIds: true, groupId: true }).partial().shape,
  ),
  mergePlayers: aPlayer.extend({ intoId: is.id }),
  deletePlayer: aPlayer,

  startGame: is.withVariant({
    seats: is.lineUp,
    dice: is.diceSource,
    /** The seat that goes first, from 0. A refusal still numbers the seats as they were given. */
    starter: z.int().min(0).optional(),
    randomStarter: z.boolean().optional(),
  }),
  demonstration: is.variant,
  play: aPosition.extend({
    move: is.move,
    /** The page will ask a sum about this move. It stays open until `closeSum` or the next change. */
    opensSum: z.boolean().optional(),
  }),
  closeSum: aGame,
  undo: aPosition,
  openGame: aGame,
  /** Takes back one `openGame` that has not been answered. The last to go stops the work. */
  stopOpening: aGame,
  /** Its row of History, which costs no chances. */
  findGame: aGame,
  listGames: is.gameFilter.extend({
    cursor: z.string().max(100).nullish(),
    limit: is.wholeNumber({ min: 1, max: 500 }).optional(),
  }),
  deleteGame: aGame,
  undeleteGame: aGame,
  listDeletedGames: nothing,
  setGameAside: aGame,
  luck: aGame,
  transcript: aTranscript,
  saveTranscript: aTranscript,

  ...knockoutRequests,

  standings: aGroup.partial().extend({ kind: is.kind.optional() }),
  playerRecord: aPlayer.extend({ kind: is.kind }),
  personalBests: aPlayer.extend({ kind: is.kind }),
  checkDice: aPlayer.extend(aGroup.shape).partial(),
  stickerBook: aPlayer,
  listStickers: z.object({ playerIds: z.array(is.id).max(200) }),
  ending: aGame,

  importFile: nothing,
  importDropped: z.object({
    path: z.string().refine((path) => path !== '', because(phrase('invalid.notOnDisk'))),
  }),
  importOpened: nothing,
  exportFile: z.object({
    gameId: is.id.optional(),
    filter: is.gameFilter.optional(),
    format: z.enum(EXPORT_FORMATS).optional(),
  }),
  cancelTransfer: nothing,
  listBackups: nothing,
  restoreBackup: z.object({ backupId: is.id }),

  ...experimentRequests,
  exactOutcome: is.withVariant(experiment),
  simulate: is.withVariant({
    ...experiment,
    trials: is.wholeNumber({ min: 1, max: MAX_TRIALS }),
    seed: is.wholeNumber({ min: 0, max: MAX_SEED }).optional(),
  }),
  stopSimulation: nothing,
  checkProgram: is.withVariant({ seats: experiment.seats, text: z.string() }),
  ...checkRequests,
  saveTable: z.object({
    fileName,
    /** The first is the header. */
    rows: tableRows,
    /** CSV, unless this says otherwise. */
    format: z.enum(['csv', 'xlsx']).optional(),
    /** A workbook's second sheet, for such as the rules and the seed. */
    about: tableRows.optional(),
  }),
  saveImage: z.object({ fileName, png: z.instanceof(Uint8Array) }),
  ...printRequests,

  systemLocale: nothing,
  getSettings: nothing,
  updateSettings: is.settings.partial(),
  listNotices: nothing,
  dismissNotices: nothing,
  copyText: z.object({ text: z.string() }),
  about: nothing,
  licences: nothing,
  showLicencesOfChromium: nothing,
  showDataFolder: nothing,
}

/** A method that asks for a path gives null when the user cancels. */
export interface Replies extends CheckReplies, ExperimentReplies, PrintReplies, KnockoutReplies {
  createGroup: Group
  /** Never empty. The first group is left out while there are others and it is unused. */
  listGroups: Group[]
  renameGroup: Group
  deleteGroup: null

  createPlayer: Player
  addPlayers: Player[]
  listPlayers: Player[]
  /** The ids in the seats of the last hundred games, the latest first. Some may be deleted. */
  recentPlayers: string[]
  renamePlayer: Player
  updatePlayer: Player
  mergePlayers: Player
  deletePlayer: null

  startGame: OpenGame
  /** The frames of a short scripted turn for two, which shows the rules. It is saved nowhere. */
  demonstration: Frame[]
  play: Frame
  closeSum: null
  undo: Frame
  openGame: OpenGame
  stopOpening: null
  findGame: GameListing
  listGames: GamePage
  deleteGame: null
  undeleteGame: null
  listDeletedGames: DeletedGame[]
  setGameAside: null
  luck: Luck
  transcript: string
  saveTranscript: string | null

  standings: Standing[]
  playerRecord: PlayerRecord
  personalBests: Bests
  checkDice: Record<DiceSource, DiceCheck>
  stickerBook: EarnedSticker[]
  /** What each of these players has earned. */
  listStickers: Record<string, StickerId[]>
  ending: Ending

  importFile: ImportReport | null
  importDropped: ImportReport
  importOpened: ImportReport | null
  exportFile: ExportReport | null
  cancelTransfer: null
  listBackups: BackupListing[]
  restoreBackup: null

  exactOutcome: Outcome
  simulate: Simulation
  stopSimulation: null
  checkProgram: ProgramCheck
  saveTable: string | null
  saveImage: string | null

  systemLocale: SystemLocale
  getSettings: Settings
  updateSettings: Settings
  listNotices: Notice[]
  dismissNotices: null
  copyText: null
  about: { version: string; electron: string; fallbackRuntime: boolean; dataFolder: string }
  licences: string
  showLicencesOfChromium: null
  showDataFolder: null
}

export type Method = keyof typeof requests
export type Request<M extends Method> = z.output<(typeof requests)[M]>

/** The request may be left out when nothing in it is required. */
type Arguments<M extends Method> =
  Record<string, never> extends Request<M> ? [request?: Request<M>] : [request: Request<M>]

/** `window.mudlark`. The page can hand over a dropped `File`, and never a path. */
export type Bridge<DroppedFile> = {
  [M in Exclude<Method, 'importDropped' | 'checkDropped'>]: (
    ...args: Arguments<M>
  ) => Promise<Result<Replies[M]>>
} & {
  importDropped: (file: DroppedFile) => Promise<Result<Replies['importDropped']>>
  checkDropped: (
    request: Variant & { files: DroppedFile[] },
  ) => Promise<Result<Replies['checkDropped']>>
  zoomFactor: () => number
  onEvent: (listener: (event: AppEvent) => void) => () => void
}
