import type { Kind, RulesOf } from '@shared/games'
import type { Finding, FunctionCheck } from '@shared/model/checker'
import type { Facts, Python } from './python'

/** What a game's exercise asks of a program, beyond playing by the rules. */
export interface Exercise<K extends Kind> {
  /** Tests the functions that it asks for. Undefined for a program that is written another way. */
  checkFunctions?: (facts: Facts, python: Python) => Promise<FunctionCheck[]> | undefined
  remarks?: (facts: Facts, rules: RulesOf[K]) => Finding[]
}
