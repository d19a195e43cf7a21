import type { Kind, RulesOf } from '@shared/games'
import type { Finding, FunctionCheck } from '@shared/model/checker'
import type { Facts, Python, RunStop } from './python'

/** What a game's exercise asks of a program, beyond playing by the rules. */
export interface Exercise<K extends Kind> {
  functions?: {
    areIn: (facts: Facts) => boolean
    /** Gives a stop that is no one function's fault, such as a module that is missing. */
    check: (facts: Facts, python: Python) => Promise<FunctionCheck[] | { stop: RunStop }>
  }
  remarks?: (facts: Facts, rules: RulesOf[K]) => Finding[]
}
