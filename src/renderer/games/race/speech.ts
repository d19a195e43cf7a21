import { t } from '@shared/messages'
import { nameAt, spoken, type Scene } from '../view'

export function speak(scene: Scene<'race'>): string[] {
  const { event, prompt } = scene.frame
  const next = prompt ? [t('spoken.turn', { name: nameAt(scene, prompt.seat) })] : []
  if (!event) return [...next, t('race.spoken.roll')]
  const name = nameAt(scene, event.seat)
  if (event.type === 'chance') return [t('race.spoken.chance', { roll: spoken(event.roll) })]
  if (event.type === 'call') return [t('race.spoken.called', { name, call: event.guess })]

  const { from, roll, to } = event
  const told =
    event.type === 'verdict'
      ? t('race.spoken.verdict', {
          ...event,
          name,
          face: spoken(event.face),
          to: spoken(to),
          stays: to === from,
        })
      : t('spoken.make', { terms: { allOf: [from, roll].map(spoken) }, total: spoken(to) })
  const home = to >= scene.game.rules.spaces ? [t('race.spoken.home', { name })] : []
  return [
    from === 0 && event.type === 'move'
      ? t('race.spoken.firstHops', { name, to: spoken(to) })
      : told,
    ...home,
    ...next,
  ]
}
