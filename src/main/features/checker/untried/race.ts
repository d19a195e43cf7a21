import { GAMES } from '@shared/games'
import type { RaceEvent } from '@shared/games/race'
import { item } from '@shared/lists'
import { phrase } from '@shared/messages/phrase'
import type { Case, Cases, Played } from './case'

type GuessResult = Extract<RaceEvent, { type: 'verdict' }>

export const raceCases: Cases<'race'> = ({ spaces }) => {
  const aCase = (code: string, isForcedBy: Case<'race'>['isForcedBy']): Case<'race'> => ({
    code,
    message: phrase('race.untried', { code, call: item(GAMES.race.guesses, 0) }),
    isForcedBy,
  })
  const aChance = (code: string, isOne: (verdict: GuessResult) => boolean) =>
    aCase(code, ({ events }) => events.some((event) => event.type === 'verdict' && isOne(event)))

  const firstHome = ({ events }: Played<'race'>) =>
    events.find((event) => 'to' in event && event.to >= spaces)?.seat ?? 0
  const atTheFinish = [
    aCase('roundPlayedOut', (game) => firstHome(game) < game.scores.length - 1),
    aCase('overtaken', (game) => Math.max(...game.scores) > item(game.scores, firstHome(game))),
  ]
  return [
    aChance('chanceOn3', ({ roll }) => roll === 3),
    aChance('chanceOn6', ({ roll }) => roll === 6),
    aChance('rightCall', ({ right }) => right),
    // On space 0 a wrong call moves nobody, and so shows less.
    aChance('wrongCall', ({ right, from }) => !right && from > 0),
    aChance('start', ({ right, from, roll }) => !right && from > 0 && from < roll),
    ...atTheFinish.map((one) => ({ ...one, needsRivals: true })),
  ]
}
