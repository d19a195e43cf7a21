import { t } from '@shared/messages'
import type { Exercise } from './exercise'

/** To ask for the names, to roll, to play a guess, and to print a move. */
const FUNCTIONS = 4

export const raceExercise: Exercise<'race'> = {
  remarks({ functions, bareNumbers, firstList, hasComments }, { spaces }) {
    const bare = bareNumbers.find(({ value }) => value === spaces || value === spaces - 1)
    const count = functions.filter(({ name }) => name !== 'main').length
    return [
      bare && {
        line: bare.line,
        code: 'constants',
        message: t('race.program.constants', { number: bare.value }),
      },
      count < FUNCTIONS && {
        line: null,
        code: 'functions',
        message: t('race.program.functions', { count }),
      },
      firstList !== null && { line: firstList, code: 'lists', message: t('race.program.lists') },
      !hasComments && { line: null, code: 'comments', message: t('race.program.comments') },
    ].flatMap((remark) => remark || [])
  },
}
