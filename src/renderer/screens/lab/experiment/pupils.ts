import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { ANIMALS, type Player } from '@shared/model/player'
import type { Look } from '../../../ui/animals/look'

export type Pupil = Look & { name: string }

/** Finds who threw. Stand-ins are the animals in order, by their `place`. */
export function pupilFinder(players: Player[]): (playerId?: string, place?: number) => Pupil {
  const byId = new Map(players.map((player) => [player.id, player]))
  return (playerId, place = 0) => {
    if (playerId) return byId.get(playerId) ?? { name: t('common.formerPlayer'), token: 'former' }
    const token = item(ANIMALS, place % ANIMALS.length)
    return { name: t(`animal.${token}`), token }
  }
}
