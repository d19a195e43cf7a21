import type { Kind, RulesOf } from '@shared/games'
import type { Flags } from './command/flags'
import { mudFlags } from './command/mud'
import { raceFlags } from './command/race'
import type { MudTurn } from './judge/mud'
import type { RaceTurn } from './judge/race'
import { mud } from './legend/mud'
import { race } from './legend/race'
import type { Reader } from './legend/reader'
import type { Exercise } from './program/exercise'
import { mudExercise } from './program/mud'
import { raceExercise } from './program/race'
import type { Cases } from './untried/case'
import { mudCases } from './untried/mud'
import { raceCases } from './untried/race'

export interface TurnOf {
  mud: MudTurn
  race: RaceTurn
}

export const READERS: { [K in Kind]: Reader<TurnOf[K], RulesOf[K]> } = { mud, race }
export const CASES: { [K in Kind]: Cases<K> } = { mud: mudCases, race: raceCases }
export const FLAGS: Record<Kind, Flags> = { mud: mudFlags, race: raceFlags }
export const EXERCISES: { [K in Kind]: Exercise<K> } = { mud: mudExercise, race: raceExercise }
