import { item } from '@shared/lists'
import { t } from '@shared/messages'
import type { Luck } from '@shared/model/frames'
import { shareOf } from '../../state/format'
import { turnsChart, turnsPlayed } from '../luck'
import { nameAt, type LuckChart, type Scene } from '../view'

type Race = Scene<'race'>

export const luckChart = (scene: Race, luck: Luck): LuckChart =>
  turnsChart(scene, luck, { measure: t('charts.turnsToGetHome'), notThere: t('charts.notHome') })

export function describeLuck(scene: Race, { betterThan }: Luck): string[] {
  const turns = turnsPlayed(scene)
  return scene.frame.scores.map((space, seat) => {
    const values = { name: nameAt(scene, seat), turns, space, ...shareOf(item(betterThan, seat)) }
    if (space >= scene.game.rules.spaces) return t('race.luckHome', values)
    return space === 0 ? t('race.unluckiest', values) : t('race.luckOnTheWay', values)
  })
}
