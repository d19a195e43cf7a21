import { race } from '@shared/games/race'
import { t } from '@shared/messages'

/** The guesses by lower-case key. O and E work in every language that leaves them free. */
export const guessesByKey = () =>
  new Map([
    ...race.guesses.map((guess) => [guess.charAt(0), guess] as const),
    ...race.guesses.map(
      (guess) => [t('race.callKey', { call: guess }).toLowerCase(), guess] as const,
    ),
  ])
