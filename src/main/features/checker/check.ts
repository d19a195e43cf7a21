import type { Kind, Variant } from '@shared/games'
import type { Answer } from '@shared/model/checker'
import { splitIntoFields } from './fields'
import { judge } from './judge'
import { legendOf } from './legend'
import type { PrintedLine } from './printed'
import { READERS } from './readers'
import { reportOf, type Report } from './report'
import { stopIn } from './stops'

/** Says whether a program's output keeps to the rules, in whatever words it is. */
export function check<K extends Kind>(
  { kind, rules }: Variant<K>,
  printed: PrintedLine[],
  answers: Answer[] = [],
): Report {
  const reader = READERS[kind]
  const stop = stopIn(printed)
  const lines = splitIntoFields(stop?.before ?? printed, reader.diceInRoll(rules))
  const legend = legendOf(lines, reader, rules, answers)
  const judgement = judge(legend, reader.referee, rules)
  return reportOf({ printed, stop, legend, judgement, rules: reader.referee.rules })
}
