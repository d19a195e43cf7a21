import { race } from '@shared/games/race'
import { t } from '@shared/messages'

/** The calls by their keys, in lower case. O and E work in every language that leaves them free. */
export const guessesByKey = () =>
  new Map([
    ...race.guesses.map((call) => [call.charAt(0), call] as const),
    ...race.guesses.map((call) => [t('race.callKey', { call }).toLowerCase(), call] as const),
  ])
