import { phrase } from '@shared/messages/phrase'
import { judge } from '../../../engine/mud/rules'
import type { Case, Cases } from './case'

export const mudCases: Cases<'mud'> = (rules) => {
  const freeOf = (faces: number[]) => judge(rules, faces).free
  const message = (code: string) => phrase('mud.untried', { code, scoring: rules.scoring })

  /** It is forced in the very first turn, which is all that some programs play. */
  const aThrow = (code: string, isOne: (faces: number[]) => boolean): Case<'mud'> => ({
    code,
    message: message(code),
    isIn: ({ rolls }) => rolls.some(isOne),
    isForcedBy: ({ events }) => events.some(({ turn, faces }) => turn === 0 && isOne(faces)),
  })

  const withSeveralDice = [
    aThrow('spoiltThrow', (faces) => freeOf(faces) > 0 && freeOf(faces) < faces.length),
    aThrow('lastDie', (faces) => faces.length === 1 && freeOf(faces) === 1),
  ]
  return [
    aThrow('scoringThrow', (faces) => freeOf(faces) === faces.length),
    ...(rules.dice > 1 ? withSeveralDice : []),
    {
      code: 'laterSeatWins',
      message: message('laterSeatWins'),
      needsRivals: true,
      isForcedBy: ({ winners }) => winners.length === 1 && !winners.includes(0),
    },
  ]
}
