import { item } from '@shared/lists'
import { t } from '@shared/messages'
import type { Luck } from '@shared/model/frames'
import { shareOf } from '../../state/format'
import { turnsChart, turnsPlayed } from '../luck'
import { nameAt, type LuckChart, type Scene } from '../view'

type Mud = Scene<'mud'>

export function luckChart(scene: Mud, luck: Luck): LuckChart | undefined {
  const { target } = scene.game.rules
  if (target === undefined) return undefined
  const words = { measure: t('mud.turnsToReach', { target }), notThere: t('mud.notThere') }
  return turnsChart(scene, luck, words)
}

export function describeLuck(scene: Mud, { betterThan, mean }: Luck): string[] {
  const { target } = scene.game.rules
  const turns = turnsPlayed(scene)
  const lines = scene.frame.scores.map((score, seat) => {
    const values = { name: nameAt(scene, seat), score, turns, ...shareOf(item(betterThan, seat)) }
    if (score === 0) return t('mud.unluckiest', values)
    if (target === undefined) return t('mud.beats', values)
    return score < target
      ? t('mud.luckOnTheWay', values)
      : t('mud.luckThere', { ...values, target })
  })
  return target ? lines : [...lines, t('mud.averageGame', { score: Math.round(mean) })]
}
