import { item } from '@shared/lists'
import { say, t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { hatUnlockedBy, type Ending } from '@shared/stickers'
import { namesOf, verdict } from '../../games/result'
import { stickerName } from '../../games/stickers'
import type { Narration, Scene } from '../../games/view'
import { asSentences } from '../telling'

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

/** What a screen reader says after the result: each highlight and new sticker, and today's score. */
export function endingAnnouncement(scene: Scene, ending: Ending): string {
  const lines = scene.players.flatMap(({ name, computer }, seat) => {
    const highlight = ending.highlights[seat]
    const won = computer ? [] : item(ending.newStickers, seat)
    const stickers = { allOf: won.map(stickerName) }
    return [
      highlight && t('ending.highlightOf', { name, highlight: say(highlight) }),
      won.length > 0 && t('ending.stickersOf', { name, count: won.length, stickers }),
      won.some(hatUnlockedBy) && t('ending.newHat'),
    ]
  })
  return asSentences([...lines, endingNarration(scene, ending).detail])
}
