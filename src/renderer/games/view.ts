import type { Component } from 'svelte'
import type { Guess, Kind, RulesOf } from '@shared/games'
import { phrase, type Phrase } from '@shared/messages/phrase'
import type { Frame, Luck } from '@shared/model/frames'
import type { DiceSource, Game } from '@shared/model/game'
import type { SumLevel } from '@shared/model/player'
import type { Bests } from '@shared/model/records'
import type { Participant } from '../state/seating'
import type { Sound } from '../ui/sound'
import type { LabView } from './lab'

/** A sum for a child to do before the table shows it. */
export interface Question {
  ask: string
  spoken: string
  /** For a screen reader: the dice, where the sum does not tell them. */
  dice?: string
  sum: string | null
  answer: number
  /** How to answer, besides on the board: by picking, on a keypad, or by taking every step. */
  by: { choices: number[] } | 'keypad' | 'steps'
  /** The numbers to say at each step of counting it out. */
  steps: number[][]
  /** The button that takes a step, if there is one. */
  stepLabel?: string
  help: string
}

/** A question, and how the child is getting on with it. */
export interface Attempt {
  question: Question
  misses: number
  stepsTaken: number
  /** The question's steps in the order that they are counted. A child may count the dice in any. */
  order: number[]
}

/** The numbers to say at each step, in the order that they are counted. */
export function countsOf({ question: { steps }, order }: Attempt): number[][] {
  const numbers = steps.flat()
  return order.map((step) => numbers.splice(0, steps[step]?.length))
}

/** One step of the animation between two frames. */
export interface Beat {
  /** The game's own name for it. Nothing but the dice may show a result during `tumble`. */
  stage: string
  /** Milliseconds at the normal pace. */
  time: number
  /** The counting step that it shows. It is skipped if the child has already taken that step. */
  step?: number
  sound?: Sound
  question?: Question
}

/** The tumble is brief for real dice, which have already been rolled. */
export function tumble(dice: DiceSource, isTense: boolean): Beat {
  const time = dice === 'real' ? 420 : isTense ? 1400 : 850
  return { stage: 'tumble', time, sound: { name: 'rattle', seconds: time / 1000 } }
}

/** Everything that a board draws. */
export interface Scene<K extends Kind = Kind> {
  game: Game<K>
  players: Participant[]
  /** The frames up to the cursor, so that nothing can give away what comes next. */
  past: Frame<K>[]
  frame: Frame<K>
  /** The input being animated. Only the dice and the animals may show it. */
  motion: { event: Frame<K>['event']; beat: Beat } | null
  attempt: Attempt | null
  /** The latest sum was answered rightly. */
  isPraised: boolean
  /** Multiplies every duration; 0 when nothing should move. */
  tempo: number
}

/** Handlers for taps on the board. A review has none. */
export interface Touches {
  /** Absent unless a tap on the dice could throw them. */
  throwDice?: (event: MouseEvent) => void
  /** Without a `step`, the next one. */
  takeStep: (step?: number) => void
  answer: (number: number) => void
}

export interface BoardProps<K extends Kind> {
  scene: Scene<K>
  touches?: Touches
}

export interface Narration {
  headline: string
  detail: string
  /** For a screen reader: the dice, where the headline does not tell them all. */
  dice?: string
}

export interface GuessesProps {
  canPress: boolean
  isComputers: boolean
  /** `event` is the click, if it was one. */
  onguess: (guess: Guess, event?: MouseEvent) => void
}

/** Each seat's result among all results. */
export interface LuckChart {
  /** What is counted. */
  measure: string
  /** The chance of each value, from 0. */
  shares: number[]
  /** By seat. Null where the game ended before the seat had a result. */
  results: (number | null)[]
  /** The chart's open end, from `least` up, where any missing result belongs. */
  openEnd?: { least: number; label: string }
}

/** A game as far as one of its frames. */
export type GameSoFar<K extends Kind = Kind> = Pick<Scene<K>, 'game' | 'players' | 'past' | 'frame'>

/** How one game's story reads. */
export interface StoryView<K extends Kind> {
  /** What the last input changed, if that is worth announcing. */
  news: (soFar: GameSoFar<K>) => string[]
  /** What the player whose turn it is needs, if it matters. */
  need: (soFar: GameSoFar<K>) => string | null
  /** Afterwards: what was at stake in the last input, and what happened. */
  recall: (soFar: GameSoFar<K>) => string[]
  /** A sentence or two on how a finished game was settled. */
  outcome: (soFar: GameSoFar<K>) => string[]
  /** The result, under rules where the scores alone do not explain it. */
  victory?: (rules: RulesOf[K], name: string, isNews: boolean) => string | null
}

/** The printed sheets that each game draws for itself. */
export type GameSheet = 'scoreSheet' | 'board' | 'worksheet'

/** How one game looks and reads. The table, set-up and review know games only through this. */
export interface GameView<K extends Kind> {
  Board: Component<BoardProps<K>>
  /** A small square picture, for a row of History. */
  Icon: Component
  /** Dice that lie beside the controls, and not on the board. */
  Tray?: Component<BoardProps<K>>
  /** More for a seat's card, under its score. */
  SeatDetail?: Component<{ scene: Scene<K>; seat: number }>
  /** A seat's score as things to count, in a game whose board does not show it. */
  Pile?: Component<{ scores: number[]; seat: number }>
  HowToPlay: Component<{ rules: RulesOf[K] }>
  RulesForm: Component<{ rules: RulesOf[K] }, object, 'rules'>
  /** The buttons for a guess, in a game that has guesses. */
  Guesses?: Component<GuessesProps>
  guessKeys: () => { key: string; action: string }[]
  presets: () => { name: string; rules: RulesOf[K] }[]
  randomStarter: boolean
  /** Whether the transcript has a banner, with a name in it. */
  hasBanner: boolean
  describeRules: (rules: RulesOf[K]) => string
  /** The kinds of `Bests` that the game has. */
  bests: () => { key: keyof Bests; name: string; figure: (value: number) => string }[]
  lab: LabView<K>
  story: StoryView<K>
  /** What it takes to play without the app. */
  equipment: (rules: RulesOf[K]) => string
  sheets: Record<GameSheet, () => Promise<{ default: Component<{ rules: RulesOf[K] }> }>>

  /** Given a sum `level`, one of the beats may ask a sum. */
  beats: (scene: Scene<K>, next: Frame<K>, level: SumLevel | null) => Beat[]
  /** Short sentences to read aloud once a frame is reached. */
  speak: (scene: Scene<K>) => string[]
  narrate: (scene: Scene<K>) => Narration
  caption: (scene: Scene<K>) => string
  /** Praise for the frame just reached, given each seat's records from before this game. */
  cheers: (scene: Scene<K>, bests: (Bests | undefined)[]) => string[]
  /** A sentence for each seat, and maybe one for the whole. */
  describeLuck: (scene: Scene<K>, luck: Luck) => string[]
  /** What to chart, in a game whose scores would show little. */
  luckChart?: (scene: Scene<K>, luck: Luck) => LuckChart | undefined
}

export const nameAt = ({ players }: Pick<Scene, 'players'>, seat: number): string =>
  players[seat]?.name ?? ''

/** A number for the voice, which says it in words. */
export const spoken = (number: number): Phrase => phrase('spoken.number', { number })

/** Chinese stops are full-width, and take no space after them. */
export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts
    .filter(Boolean)
    .join(' ')
    .replace(/(?<=[。！？]) /g, '')

/** A result this rare, or rarer, is celebrated. */
export const RARE = 0.05
