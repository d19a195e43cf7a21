import type { Measure } from '@shared/games'

export const MEASURE_NAMES: Record<Measure, string> = {
  turnScore: 'Turn score',
  gameScore: 'Game score',
  turnsToFinish: 'Turns to finish',
}
