import { t } from '@shared/messages'
import { nameAt, spoken, type Scene } from '../view'

export function speak(scene: Scene<'mud'>): string[] {
  const { event, prompt, state } = scene.frame
  const next = prompt ? [t('spoken.turn', { name: nameAt(scene, prompt.seat) })] : []
  if (!event) return [...next, t('mud.spoken.throw')]
  const { seat, scoring, points, turnScore, stuck, endsTurn } = event
  if (endsTurn) {
    return [
      t('mud.spoken.allStuck', {
        name: nameAt(scene, seat),
        points: turnScore,
        score: spoken(turnScore),
      }),
      ...next,
    ]
  }
  const count = stuck.filter(Boolean).length
  const sum = { terms: { allOf: scoring.map(spoken) }, total: spoken(points) }
  return [
    count > 0 && t('mud.spoken.stuck', { count, number: spoken(count) }),
    scoring.length > 1 && t('spoken.make', sum),
    scoring.length === 1 && t('mud.spoken.points', { points, number: spoken(points) }),
    count > 0 && state.free === 1 && t('mud.spoken.lastDie'),
  ].filter((sentence) => sentence !== false)
}
