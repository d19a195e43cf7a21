import type { RaceEvent, RaceNeed } from '@shared/games/race'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { frameBefore, soleWinner, standingOf } from '../story'
import { nameAt, type StoryView, type GameSoFar } from '../view'
import { wayOf } from './narration'

type Race = GameSoFar<'race'>

/** Getting home is bigger news than the lead, and the banner tells it, with the last round. */
function news(told: Race): string[] {
  const { event, story } = told.frame
  if (!event || !story.tookLead || (story.isLastRound && !frameBefore(told).story.isLastRound))
    return []
  return [t('story.takesLead', { name: nameAt(told, event.seat) })]
}

const rollsOf = ({ goal, sure, lucky }: Extract<RaceNeed, { by: 'roll' }>) => ({
  goal,
  hasSure: sure.length > 0,
  sure: { anyOf: sure },
  lucky: { anyOf: lucky },
})

function need(told: Race): string | null {
  const { prompt, story, state } = told.frame
  if (!prompt || !story.need) return null
  const name = nameAt(told, prompt.seat)
  if (story.need.by === 'roll') return t('race.story.needsRoll', { name, ...rollsOf(story.need) })
  const call = state.chance?.guess ?? 'none'
  return t('race.story.needsCall', { name, goal: story.need.goal, call })
}

function stakeIn(told: Race, { seat, roll, from }: RaceEvent): string {
  const before = frameBefore(told)
  const { need } = before.story
  const name = nameAt(told, seat)
  if (need?.by === 'roll') return t('race.story.neededRoll', { name, ...rollsOf(need) })
  if (need) return t('race.story.neededCall', { name, roll, goal: need.goal })
  if (before.state.chance) return t('race.story.chanced', { name, roll, from })
  return t('race.story.stood', { name, from, ...standingOf(before, seat) })
}

function recall(told: Race): string[] {
  const { event, story } = told.frame
  if (!event) return []
  const stake = stakeIn(told, event)
  if (!('to' in event)) {
    const isShort = frameBefore(told).story.need !== null && story.need === null
    return [stake, t('race.story.onlyAChance', { roll: event.roll, isShort })]
  }
  const { seat, roll, to } = event
  const way = to >= told.game.rules.spaces ? 'home' : wayOf(event)
  const landing = { name: nameAt(told, seat), to, way }
  return [
    stake,
    event.type === 'move'
      ? t('race.story.moved', { ...landing, roll })
      : t('race.story.called', { ...landing, call: event.guess, face: event.face }),
  ]
}

function callsOf(told: Race, seat: number): string {
  const verdicts = told.past.flatMap(({ event }) =>
    event?.type === 'verdict' && event.seat === seat ? event.right : [],
  )
  const [count, right] = [verdicts.length, verdicts.filter(Boolean).length]
  const share = right === count ? 'all' : right === 0 ? 'none' : 'some'
  return t('race.story.calls', { count, right, share })
}

function finishOf(told: Race, first: number, round: number): string {
  const { scores, winners } = told.frame
  const winner = soleWinner(told.frame)
  const home = { name: nameAt(told, first), round }
  const space = Math.max(...scores.toSpliced(first, 1))
  const namesAt = (seats: number[]) => ({ allOf: seats.map((seat) => nameAt(told, seat)) })
  if (winner === null) return t('race.story.level', { names: namesAt(winners ?? []), space, round })

  const rivals = scores.flatMap((score, seat) => (score === space && seat !== first ? seat : []))
  const rest = { ...home, rivals: namesAt(rivals), space }
  if (winner !== first) return t('race.story.overtaken', rest)
  const short = told.game.rules.spaces - space
  if (short > 0) return t('race.story.homeAlone', { ...rest, short })
  return told.game.rules.finish === 'first'
    ? t('race.story.homeFirst', rest)
    : t('race.story.homeFurthest', { ...rest, own: item(scores, first) })
}

function outcome(told: Race): string[] {
  const { event, state } = told.frame
  if (!event || state.firstHome === null) return []
  const winner = soleWinner(told.frame)
  return [
    ...(winner === null ? [] : [callsOf(told, winner)]),
    finishOf(told, state.firstHome, event.round + 1),
  ]
}

export const story: StoryView<'race'> = {
  ...{ news, need, recall, outcome },
  victory: ({ finish }, name, isNews) =>
    finish === 'first' ? t('race.story.victory', { name, isNews }) : null,
}
