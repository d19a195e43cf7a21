import type { Variant } from '@shared/games'
import { checkLogic } from '../../features/checker/logic'
import { linesOf } from '../../features/checker/pasted'

/** The verdict and the faults of an output that has a line for each part between slashes. */
export function outcomeOf(variant: Variant, output: string): string {
  const { verdict, faults } = checkLogic(variant, linesOf(output.split(/\s+\/\s+/).join('\n')))
  return [verdict, ...faults.map(({ code, line }) => `${code} ${line}`)].join(', ')
}
