import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { phrase } from '@shared/messages/phrase'
import { hatUnlockedBy, type Ending } from '@shared/model/stickers'
import { namesOf, resultHeadline, scoreline } from '../../games/result'
import { stickerName } from '../../games/stickers'
import type { Narration, Scene } from '../../games/view'
import { viewOf } from '../../games/views'
import { dotList } from '../../state/format'
import { asSentences } from '../narration'

export function endingNarration(scene: Scene, ending: Ending | undefined): Narration {
  const { frame, game, tempo } = scene
  const winners = frame.winners ?? []
  return {
    headline: resultHeadline(game, namesOf(scene), winners, true),
    detail: dotList(
      t('table.finalScore', { scores: scoreline(frame.scores, winners) }),
      // Without animation, these words are all that is seen of the deciding roll.
      ...(tempo === 0 ? [viewOf(game.kind).narrate(scene).headline] : []),
      ...(ending ? [todaysScore(scene, ending)] : []),
    ),
  }
}

function todaysScore({ players }: Scene, { today: { wins, draws } }: Ending): string {
  const tally = players.flatMap(({ name, label = name }, seat) => {
    const count = item(wins, seat)
    // With many players there is room only for those who have won.
    return count > 0 || wins.length < 4
      ? phrase('ending.wins', { name: wins.length < 4 ? name : label, count })
      : []
  })
  const drawn = draws > 0 ? [phrase('ending.draws', { count: draws })] : []
  return t('ending.today', { tally: { allOf: [...tally, ...drawn] } })
}

const prizesOf = ({ players }: Scene, ending: Ending): string[] =>
  players.flatMap(({ name, computer }, seat) => {
    const won = computer ? [] : item(ending.newStickers, seat)
    const medals = computer ? [] : item(ending.newMedals, seat)
    const stickers = { allOf: won.map(stickerName) }
    return [
      t('ending.highlightOf', { name, highlight: item(ending.highlights, seat) }),
      ...(won.length > 0 ? [t('ending.stickersOf', { name, count: won.length, stickers })] : []),
      ...(won.some(hatUnlockedBy) ? [t('ending.newHat')] : []),
      ...medals.map(({ id, medal }) =>
        t('ending.medalOf', { name, medal, sticker: stickerName(id) }),
      ),
    ]
  })

/** Each player's highlight and new stickers, and what is new in the meadow, to be heard after the result. */
export const highlightsAloud = (scene: Scene, ending: Ending): string[] => [
  ...prizesOf(scene, ending),
  ...(ending.arrival ? [t('meadow.new'), t(`meadow.${ending.arrival}`)] : []),
]

export const endingAnnouncement = (scene: Scene, ending: Ending): string =>
  asSentences([...highlightsAloud(scene, ending), todaysScore(scene, ending)])
