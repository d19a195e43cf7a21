import type { Luck } from '@shared/frames'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { shareOf } from '../../state/format'
import { nameAt, type LuckChart, type Scene } from '../view'

type Race = Scene<'race'>

const turnsPlayed = ({ frame }: Race) => (frame.event?.round ?? 0) + 1

/** Everyone who gets home is on the last space, so the chart counts turns and not spaces. */
export const luckChart = (
  scene: Race,
  { turnsToFinish = [], turnsTaken = [] }: Luck,
): LuckChart => ({
  measure: t('charts.turnsToGetHome'),
  shares: turnsToFinish,
  results: turnsTaken,
  openEnd: turnsTaken.includes(null)
    ? { least: turnsPlayed(scene) + 1, label: t('charts.notHome') }
    : undefined,
})

export function luckWords(scene: Race, { beats }: Luck): string[] {
  const turns = turnsPlayed(scene)
  return scene.frame.scores.map((space, seat) => {
    const values = { name: nameAt(scene, seat), turns, space, ...shareOf(item(beats, seat)) }
    if (space >= scene.game.rules.spaces) return t('race.luckHome', values)
    return space === 0 ? t('race.unluckiest', values) : t('race.luckOnTheWay', values)
  })
}
