import type { Component } from 'svelte'
import type { Frame, Luck } from '@shared/frames'
import type { Game } from '@shared/game'
import type { Bests } from '@shared/records'
import type { Guess, Kind, RulesOf } from '@shared/games'
import type { Participant } from '../state/seating'
import type { Sound } from '../ui/sound'
import type { LabView } from './lab'

/** A sum for a child to do before the table shows it. */
export interface Question {
  ask: string
  /** Null when there is just one die's pips to count. */
  sum: string | null
  answer: number
  /** The dice, with the number to say at each pip. */
  dice: { face: number; counts: number[] }[]
}

/** One moment of the way from a frame to the next. */
export interface Beat {
  stage: 'tumble' | 'landed' | 'hop'
  /** Milliseconds at the normal pace. */
  time: number
  /** For a hop, the space that it lands on. */
  space?: number
  sound?: Sound
  question?: Question
}

/** Everything that a board draws. */
export interface Scene<K extends Kind = Kind> {
  game: Game<K>
  players: Participant[]
  /** The frames up to the cursor, so that nothing can give away what comes next. */
  past: Frame<K>[]
  frame: Frame<K>
  /** The input on its way in. Only the dice and the moving token may show it. */
  motion: { event: Frame<K>['event']; beat: Beat } | null
  isAsking: boolean
  /** Multiplies every duration; 0 when nothing should move. */
  tempo: number
}

export interface Narration {
  headline: string
  detail: string
}

export interface CallsProps {
  canPress: boolean
  isComputers: boolean
  /** `event` is the click, if it was one. */
  oncall: (guess: Guess, event?: MouseEvent) => void
}

/** How one game looks and reads. The table, set-up and review know games only through this. */
export interface GameView<K extends Kind> {
  Board: Component<{ scene: Scene<K> }>
  /** The column beside the board. A game without one gets the full width. */
  Scorecard?: Component<{ scene: Scene<K> }>
  Log?: Component<{ scene: Scene<K> }>
  Poster: Component
  HowToPlay: Component<{ rules: RulesOf[K] }>
  RulesForm: Component<{ rules: RulesOf[K] }, object, 'rules'>
  /** The buttons for a call, in a game that has calls. */
  Calls?: Component<CallsProps>
  callKeys: () => { key: string; action: string }[]
  presets: () => { name: string; rules: RulesOf[K] }[]
  randomStarter: boolean
  /** Whether the transcript has a banner, with a name in it. */
  hasBanner: boolean
  describeRules: (rules: RulesOf[K]) => string
  /** The kinds of `Bests` that the game has. */
  bests: () => { feat: keyof Bests; name: string; figure: (value: number) => string }[]
  lab: LabView<K>

  beats: (scene: Scene<K>, next: Frame<K>) => Beat[]
  /** The sound of the frame that has just been reached. */
  sound: (scene: Scene<K>) => Sound | null
  narrate: (scene: Scene<K>) => Narration
  caption: (scene: Scene<K>) => string
  /** Praise for the frame just reached, given each seat's records from before this game. */
  cheers: (scene: Scene<K>, bests: (Bests | undefined)[]) => string[]
  /** A sentence for each seat, and maybe one for the whole. */
  luckWords: (scene: Scene<K>, luck: Luck) => string[]
}

export const nameAt = ({ players }: Pick<Scene, 'players'>, seat: number): string =>
  players[seat]?.name ?? ''

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ')

/** A feat this rare, or rarer, is celebrated. */
export const RARE = 0.05
