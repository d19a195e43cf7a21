import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { Ending } from '@shared/stickers'
import { namesOf, verdict } from '../../games/result'
import type { Narration, Scene } from '../../games/view'

export function endingNarration(scene: Scene, ending: Ending | undefined): Narration {
  const { winners } = scene.frame
  const headline = verdict(namesOf(scene), winners ?? [], true)
  if (!ending) return { headline, detail: '' }
  const { wins, draws } = ending.today
  const tally = scene.players.flatMap(({ name, label = name }, seat) => {
    const count = item(wins, seat)
    // With many players there is room only for those who have won.
    return count > 0 || wins.length < 4 ? phrase('ending.wins', { name: label, count }) : []
  })
  const drawn = draws > 0 ? [phrase('ending.draws', { count: draws })] : []
  return { headline, detail: t('ending.today', { tally: { allOf: [...tally, ...drawn] } }) }
}
