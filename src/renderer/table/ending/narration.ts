import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import type { Ending } from '@shared/stickers'
import { namesOf, verdict } from '../../games/result'
import type { Narration, Scene } from '../../games/view'
import { viewOf } from '../../games/views'

export function endingNarration(scene: Scene, ending: Ending | undefined): Narration {
  const { winners } = scene.frame
  const headline = verdict(namesOf(scene), winners ?? [], true)
  // Without animation, these words are all that is seen of the deciding throw.
  const lastThrow = viewOf(scene.game.kind).narrate(scene).headline
  if (!ending) return { headline, detail: lastThrow }
  return { headline, detail: t('ending.detail', { lastThrow, today: todaysScore(scene, ending) }) }
}

export function todaysScore({ players }: Scene, { today: { wins, draws } }: Ending): string {
  const tally = players.flatMap(({ name, label = name }, seat) => {
    const count = item(wins, seat)
    // With many players there is room only for those who have won.
    return count > 0 || wins.length < 4 ? phrase('ending.wins', { name: label, count }) : []
  })
  const drawn = draws > 0 ? [phrase('ending.draws', { count: draws })] : []
  return t('ending.today', { tally: { allOf: [...tally, ...drawn] } })
}

export const speechForEnding = ({ players }: Scene, ending: Ending): string[] =>
  players.flatMap(({ name, computer }, seat) => {
    const stickers = computer ? 0 : item(ending.newStickers, seat).length
    const highlight = item(ending.highlights, seat)
    return [
      t('spoken.highlight', { name, highlight }),
      ...(stickers > 0 ? [t('ending.newStickers', { count: stickers })] : []),
    ]
  })
