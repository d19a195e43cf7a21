import type { RaceEvent, RaceNeed } from '@shared/games/race'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { frameBefore, soleWinner, standingOf } from '../story'
import { nameAt, type StoryView, type GameSoFar } from '../view'
import { wayOf } from './narration'

type Race = GameSoFar<'race'>

/** Taking the lead is not announced on getting home, which the banner already reports. */
function news(soFar: Race): string[] {
  const { event, story } = soFar.frame
  if (!event || !story.tookLead || (story.isLastRound && !frameBefore(soFar).story.isLastRound))
    return []
  return [t('story.takesLead', { name: nameAt(soFar, event.seat) })]
}

const rollsOf = ({ goal, sure, lucky }: Extract<RaceNeed, { by: 'roll' }>) => ({
  goal,
  hasSure: sure.length > 0,
  sure: { anyOf: sure },
  lucky: { anyOf: lucky },
})

function need(soFar: Race): string | null {
  const { prompt, story, state } = soFar.frame
  if (!prompt || !story.need) return null
  const name = nameAt(soFar, prompt.seat)
  if (story.need.by === 'roll') return t('race.story.needsRoll', { name, ...rollsOf(story.need) })
  const guess = state.chance?.guess ?? 'none'
  return t('race.story.needsCall', { name, goal: story.need.goal, call: guess })
}

function stakeIn(soFar: Race, { seat, roll, from }: RaceEvent): string {
  const before = frameBefore(soFar)
  const { need } = before.story
  const name = nameAt(soFar, seat)
  if (need?.by === 'roll') return t('race.story.neededRoll', { name, ...rollsOf(need) })
  if (need) return t('race.story.neededCall', { name, roll, goal: need.goal })
  if (before.state.chance) return t('race.story.chanced', { name, roll, from })
  return t('race.story.stood', { name, from, ...standingOf(before, seat) })
}

function recall(soFar: Race): string[] {
  const { event, story } = soFar.frame
  if (!event) return []
  const stake = stakeIn(soFar, event)
  if (!('to' in event)) {
    const isShort = frameBefore(soFar).story.need !== null && story.need === null
    return [stake, t('race.story.onlyAChance', { roll: event.roll, isShort })]
  }
  const { seat, roll, to } = event
  const way = to >= soFar.game.rules.spaces ? 'home' : wayOf(event)
  const landing = { name: nameAt(soFar, seat), to, way }
  return [
    stake,
    event.type === 'move'
      ? t('race.story.moved', { ...landing, roll })
      : t('race.story.called', { ...landing, call: event.guess, face: event.face }),
  ]
}

function guessesOf(soFar: Race, seat: number): string {
  const verdicts = soFar.past.flatMap(({ event }) =>
    event?.type === 'verdict' && event.seat === seat ? event.right : [],
  )
  const [count, right] = [verdicts.length, verdicts.filter(Boolean).length]
  const share = right === count ? 'all' : right === 0 ? 'none' : 'some'
  return t('race.story.calls', { count, right, share })
}

function finishOf(soFar: Race, first: number, round: number): string {
  const { scores, winners } = soFar.frame
  const winner = soleWinner(soFar.frame)
  const home = { name: nameAt(soFar, first), round }
  const space = Math.max(...scores.toSpliced(first, 1))
  const namesAt = (seats: number[]) => ({ allOf: seats.map((seat) => nameAt(soFar, seat)) })
  if (winner === null) return t('race.story.level', { names: namesAt(winners ?? []), space, round })

  const rivals = scores.flatMap((score, seat) => (score === space && seat !== first ? seat : []))
  const rest = { ...home, rivals: namesAt(rivals), space }
  if (winner !== first) return t('race.story.overtaken', rest)
  const short = soFar.game.rules.spaces - space
  if (short > 0) return t('race.story.homeAlone', { ...rest, short })
  return soFar.game.rules.finish === 'first'
    ? t('race.story.homeFirst', rest)
    : t('race.story.homeFurthest', { ...rest, own: item(scores, first) })
}

function outcome(soFar: Race): string[] {
  const { event, state } = soFar.frame
  if (!event || state.firstHome === null) return []
  const winner = soleWinner(soFar.frame)
  return [
    ...(winner === null ? [] : [guessesOf(soFar, winner)]),
    finishOf(soFar, state.firstHome, event.round + 1),
  ]
}

export const story: StoryView<'race'> = {
  ...{ news, need, recall, outcome },
  victory: ({ finish }, name, isNews) =>
    finish === 'first' ? t('race.story.victory', { name, isNews }) : null,
}
