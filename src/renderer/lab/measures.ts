import type { Measure } from '@shared/lab'

export const MEASURE_NAMES: Record<Measure, string> = {
  turnScore: 'Turn score',
  gameScore: 'Game score',
  turnsToFinish: 'Turns to finish',
}
