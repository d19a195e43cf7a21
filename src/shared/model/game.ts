import type { Guess, Kind, Variant } from '../games'
import { phrase } from '../messages/phrase'
import { plainDigits, SEPARATORS } from '../text/digits'
import type { InGroup } from './group'
import { Refusal } from './result'

export const DICE_SOURCES = ['app', 'real'] as const
export type DiceSource = (typeof DICE_SOURCES)[number]

export const SEATS = { min: 2, max: 6 }
/** In one throw. */
export const MAX_DICE = 10
export const MAX_INPUTS = 10_000
export const MAX_NOTE_LENGTH = 500

/** What a game records. */
export type Input<K extends Kind = Kind> = { faces: number[] } | { guess: Guess<K> }

export const facesOf = (input: Input | null): number[] =>
  input && 'faces' in input ? input.faces : []

/** What a player asks for. Main turns it into an input. */
export type Move =
  { type: 'roll' } | { type: 'enter'; faces: number[] } | { type: 'guess'; guess: Guess }

/** What is settled when a game starts, besides its rules. */
interface GameStart extends InGroup {
  id: string
  dice: DiceSource
  seats: string[]
  /** The seats as the game was played, if a merge has changed them since. It lets one be undone. */
  playedAs?: string[]
  startedAt: string
}

/** What the user has added to a game. */
interface Marks {
  starred?: true
  note?: string
}

/** A game is its rules, its seats and its inputs. Everything else follows from them. */
export type Game<K extends Kind = Kind> = Variant<K> & GameStart & Marks & { inputs: Input[] }

/** A game without its inputs. */
export type GameListing = Variant &
  GameStart &
  Marks & { scores: number[]; winners: number[] | null }

export type RowProblem = 'damaged' | 'not-understood' | 'our-fault'

/** A saved game that cannot be shown. */
export interface UnreadableGame {
  id: string
  startedAt: string
  problem: RowProblem
  message: string
}

export const FACES = [1, 2, 3, 4, 5, 6]

/** Reads `36245`, `3 6 2 4 5` or `3,6,2,4,5`, in any script's digits and commas. */
export function parseFaces(text: string): number[] {
  return Array.from(plainDigits(text).replace(SEPARATORS, ''), (character) => {
    if (/[1-6]/.test(character)) return Number(character)
    throw new Refusal(
      'bad-request',
      /\d/.test(character)
        ? phrase('invalid.face', { face: character })
        : phrase('invalid.faceCharacter', { character }),
    )
  })
}
