import * as z from 'zod'
import { binRequests, type BinReplies } from './bin'
import { checkRequests, type CheckReplies } from './checkRequests'
import type { AppEvent, Notice } from './events'
import type { ExperimentReplies } from './experiment'
import { experimentRequests } from './experimentRequests'
import { SEATS, type DiceSource, type GameListing, type GamePage } from './game'
import type { Frame, Luck, OpenGame } from './frames'
import type { Variant } from './games'
import { knockoutRequests, type KnockoutReplies } from './knockoutRequests'
import { MAX_SEED, MAX_TRIALS, type Outcome, type ProgramCheck, type Simulation } from './lab'
import type { SystemLocale } from './languages'
import { aGroup, aPlayer, playerRequests, type PlayerReplies } from './playerRequests'
import { printRequests, type PrintReplies } from './printing'
import type { Bests, DiceCheck, PlayerRecord, Standing } from './records'
import type { Result } from './result'
import * as is from './schemas'
import type { Settings } from './settings'
import type { EarnedSticker, Ending, StickerId } from './stickers'
import { transferRequests, type TransferReplies } from './transferRequests'

const nothing = z.object({})
const aGame = z.object({ gameId: is.id })
const aPosition = aGame.extend({ at: z.int() })
const aTranscript = aGame.extend({ by: z.string().max(200).optional() })
const experiment = { seats: is.wholeNumber(SEATS), measure: is.measure }
const fileName = z.string().max(200)
const tableRows = z.array(z.array(z.union([z.string(), z.number()])).max(50)).max(50_000)

/** Every bridge method, with the request that main holds it to. Released entries only grow. */
export const requests = {
  ...playerRequests,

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
  setGameAside: aGame,
  luck: aGame,
  transcript: aTranscript,
  saveTranscript: aTranscript,

  ...binRequests,
  ...knockoutRequests,

  standings: aGroup.partial().extend({ kind: is.kind.optional() }),
  playerRecord: aPlayer.extend({ kind: is.kind }),
  personalBests: aPlayer.extend({ kind: is.kind }),
  checkDice: aPlayer.extend(aGroup.shape).partial(),
  stickerBook: aPlayer,
  listStickers: z.object({ playerIds: z.array(is.id).max(200) }),
  ending: aGame,

  ...transferRequests,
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
export interface Replies
  extends
    BinReplies,
    CheckReplies,
    ExperimentReplies,
    KnockoutReplies,
    PlayerReplies,
    PrintReplies,
    TransferReplies {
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
