import type { MudEvent } from '@shared/games/mud'
import { t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import { betweenRounds, frameBefore, leadTaken, soleWinner, standingOf } from '../story'
import { nameAt, type StoryView, type GameSoFar } from '../view'
import { whatSank } from './narration'

type Mud = GameSoFar<'mud'>

/** The last input made its thrower sure to win. */
function clinches(told: Mud, { seat }: MudEvent): boolean {
  const isSure = ({ chances }: Frame) => chances.win[seat] === 1
  return isSure(told.frame) && !isSure(frameBefore(told))
}

function news(told: Mud): string[] {
  const { event, story } = told.frame
  if (!event) return []
  const name = nameAt(told, event.seat)
  if (clinches(told, event)) return [t('mud.story.enoughToWin', { name })]
  if (!story.isLastRound || frameBefore(told).story.isLastRound)
    return story.tookLead ? [t('story.takesLead', { name })] : []
  const { target } = told.game.rules
  return [...(target ? [t('mud.story.reached', { name, target })] : []), t('story.lastRound')]
}

const targetOf = ({ game }: Mud) => game.rules.target ?? 0

function need(told: Mud): string | null {
  const { prompt, story } = told.frame
  if (!prompt || !story.need) return null
  const name = nameAt(told, prompt.seat)
  return t('mud.story.needs', { name, ...story.need, target: targetOf(told) })
}

/** The best that can be said of a throw that scored. */
function featOf(told: Mud, event: MudEvent) {
  const [before, after] = [frameBefore(told), told.frame]
  if (clinches(told, event)) return 'win'
  if (after.story.isLastRound && !before.story.isLastRound) return 'target'
  const { place } = standingOf(after, event.seat)
  if (place === standingOf(before, event.seat).place) return 'none'
  return place === 'ahead' ? 'lead' : 'level'
}

function recall(told: Mud): string[] {
  const { event } = told.frame
  if (!event) return []
  const before = frameBefore(told)
  const { need } = before.story
  const { seat, points, faces, stuck, endsTurn } = event
  const dice = faces.length
  const thrower = { name: nameAt(told, seat), dice, hasAll: dice === told.game.rules.dice }
  const stake = need
    ? t('mud.story.needed', { ...thrower, ...need, target: targetOf(told) })
    : t('mud.story.stood', { ...thrower, ...standingOf(before, seat) })
  if (endsTurn) return [stake, t('mud.endedTurn', whatSank(event))]
  if (points === 0) return [stake, t('mud.story.spoilt', whatSank(event))]

  return [
    stake,
    ...(stuck.includes(true) ? [t('mud.gotStuck', whatSank(event))] : []),
    t('mud.story.scored', { points, feat: featOf(told, event), target: targetOf(told) }),
  ]
}

/** The turn that completed the winner's comeback, or else their best. The last is told apart. */
function winningTurn(told: Mud, lastTurn: number): string[] {
  const winner = soleWinner(told.frame)
  const rounds = betweenRounds(told)
  if (winner === null || rounds.length === 0) return []
  const isComeback = rounds.some((frame) => standingOf(frame, winner).place === 'behind')
  const turns = told.past.flatMap(({ event }) =>
    event?.endsTurn && event.seat === winner ? event : [],
  )
  const ahead = leadTaken(told).event?.turn
  const best = Math.max(...turns.map(({ turnScore }) => turnScore))
  const key = turns.find(({ turn, turnScore }) =>
    isComeback ? turn === ahead : turnScore === best,
  )
  if (!key || key.turn === lastTurn) return []
  const values = { name: nameAt(told, winner), points: key.turnScore, round: key.round + 1 }
  return [isComeback ? t('mud.story.forGood', values) : t('mud.story.bestTurn', values)]
}

function outcome(told: Mud): string[] {
  const { event, scores, winners } = told.frame
  const start = told.past.find(({ prompt }) => prompt?.turn === event?.turn)
  if (!event || !start) return []
  const last = { name: nameAt(told, event.seat), points: event.turnScore }
  const { need } = start.story
  const result = !winners?.includes(event.seat) ? 'lost' : winners.length > 1 ? 'drew' : 'won'
  const finish = need
    ? t('mud.story.lastTurn', { ...last, needed: need.points, result })
    : t('mud.story.lastTurnTo', { ...last, total: Math.max(...scores) })
  return [...winningTurn(told, event.turn), finish]
}

export const story: StoryView<'mud'> = { news, need, recall, outcome }
