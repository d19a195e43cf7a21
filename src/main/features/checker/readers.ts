import type { Kind } from '@shared/games'
import type { Flags } from './command/flags'
import { mud } from './mud'
import { mudCases } from './mud/cases'
import { mudFlags } from './mud/flags'
import { race } from './race'
import { raceCases } from './race/cases'
import { raceFlags } from './race/flags'
import type { Reader } from './reader'
import type { Cases } from './untried/case'

export const READERS: { [K in Kind]: Reader<K> } = { mud, race }
export const CASES: { [K in Kind]: Cases<K> } = { mud: mudCases, race: raceCases }
export const FLAGS: Record<Kind, Flags> = { mud: mudFlags, race: raceFlags }
