import type { MudEvent } from '@shared/games/mud'
import { t } from '@shared/messages'
import type { Frame } from '@shared/model/frames'
import { betweenRounds, frameBefore, leadTaken, soleWinner, standingOf } from '../story'
import { nameAt, type StoryView, type GameSoFar } from '../view'
import { stuckDiceOf } from './narration'

type Mud = GameSoFar<'mud'>

/** The last input made its thrower sure to win. */
function clinches(soFar: Mud, { seat }: MudEvent): boolean {
  const isSure = ({ chances }: Frame) => chances.win[seat] === 1
  return isSure(soFar.frame) && !isSure(frameBefore(soFar))
}

function news(soFar: Mud): string[] {
  const { event, story } = soFar.frame
  if (!event) return []
  const name = nameAt(soFar, event.seat)
  if (clinches(soFar, event)) return [t('mud.story.enoughToWin', { name })]
  if (!story.isLastRound || frameBefore(soFar).story.isLastRound)
    return story.tookLead ? [t('story.takesLead', { name })] : []
  const { target } = soFar.game.rules
  return [...(target ? [t('mud.story.reached', { name, target })] : []), t('story.lastRound')]
}

const targetOf = ({ game }: Mud) => game.rules.target ?? 0

function need(soFar: Mud): string | null {
  const { prompt, story } = soFar.frame
  if (!prompt || !story.need) return null
  const name = nameAt(soFar, prompt.seat)
  return t('mud.story.needs', { name, ...story.need, target: targetOf(soFar) })
}

/** The most important effect of a throw that scored. */
function effectOf(soFar: Mud, event: MudEvent) {
  const [before, after] = [frameBefore(soFar), soFar.frame]
  if (clinches(soFar, event)) return 'win'
  if (after.story.isLastRound && !before.story.isLastRound) return 'target'
  const { place } = standingOf(after, event.seat)
  if (place === standingOf(before, event.seat).place) return 'none'
  return place === 'ahead' ? 'lead' : 'level'
}

function recall(soFar: Mud): string[] {
  const { event } = soFar.frame
  if (!event) return []
  const before = frameBefore(soFar)
  const { need } = before.story
  const { seat, points, faces, stuck, endsTurn } = event
  const dice = faces.length
  const thrower = { name: nameAt(soFar, seat), dice, hasAll: dice === soFar.game.rules.dice }
  const stake = need
    ? t('mud.story.needed', { ...thrower, ...need, target: targetOf(soFar) })
    : t('mud.story.stood', { ...thrower, ...standingOf(before, seat) })
  if (endsTurn) return [stake, t('mud.endedTurn', stuckDiceOf(event))]
  if (points === 0) return [stake, t('mud.story.spoilt', stuckDiceOf(event))]

  return [
    stake,
    ...(stuck.includes(true) ? [t('mud.gotStuck', stuckDiceOf(event))] : []),
    t('mud.story.scored', { points, feat: effectOf(soFar, event), target: targetOf(soFar) }),
  ]
}

/** The winner's comeback turn, or else their best. The last turn is described separately. */
function winningTurn(soFar: Mud, lastTurn: number): string[] {
  const winner = soleWinner(soFar.frame)
  const rounds = betweenRounds(soFar)
  if (winner === null || rounds.length === 0) return []
  const isComeback = rounds.some((frame) => standingOf(frame, winner).place === 'behind')
  const turns = soFar.past.flatMap(({ event }) =>
    event?.endsTurn && event.seat === winner ? event : [],
  )
  const ahead = leadTaken(soFar).event?.turn
  const best = Math.max(...turns.map(({ turnScore }) => turnScore))
  const key = turns.find(({ turn, turnScore }) =>
    isComeback ? turn === ahead : turnScore === best,
  )
  if (!key || key.turn === lastTurn) return []
  const values = { name: nameAt(soFar, winner), points: key.turnScore, round: key.round + 1 }
  return [isComeback ? t('mud.story.forGood', values) : t('mud.story.bestTurn', values)]
}

function outcome(soFar: Mud): string[] {
  const { event, scores, winners } = soFar.frame
  const start = soFar.past.find(({ prompt }) => prompt?.turn === event?.turn)
  if (!event || !start) return []
  if (winners && winners.length > 1 && !winners.includes(event.seat)) {
    const names = { allOf: winners.map((seat) => nameAt(soFar, seat)) }
    return [t('mud.story.finishedLevel', { names, total: Math.max(...scores) })]
  }
  const last = { name: nameAt(soFar, event.seat), points: event.turnScore }
  const { need } = start.story
  const result = !winners?.includes(event.seat) ? 'lost' : winners.length > 1 ? 'drew' : 'won'
  const finish = need
    ? t('mud.story.lastTurn', { ...last, needed: need.points, result })
    : t('mud.story.lastTurnTo', { ...last, total: Math.max(...scores) })
  return [...winningTurn(soFar, event.turn), finish]
}

export const story: StoryView<'mud'> = { news, need, recall, outcome }
