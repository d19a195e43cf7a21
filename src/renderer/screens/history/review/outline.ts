import type { Kind } from '@shared/games'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import type { Frame, Prompt } from '@shared/model/frames'
import { betweenRounds, soleWinner, standingOf } from '../../../games/story'
import { nameAt, type StoryView, type GameSoFar } from '../../../games/view'
import { percent } from '../../../state/format'
import { lowestPoint } from './story'

/** A lead that changes hands this often is the story of the game. */
const MANY_LEAD_CHANGES = 3

function leadChanges(rounds: Frame[]): number {
  const leaders = rounds.flatMap(({ story }) => story.leader ?? [])
  return leaders.filter((leader, round) => round > 0 && leader !== leaders[round - 1]).length
}

/** The round after which `measure` was greatest, counted from 1. */
function peak(rounds: Frame[], measure: (frame: Frame) => number) {
  const gaps = rounds.map(measure)
  const gap = Math.max(0, ...gaps)
  return { gap, round: gaps.indexOf(gap) + 1 }
}

function howWinnerWon(soFar: GameSoFar, rounds: Frame[], winner: number): string {
  const [name, { kind }] = [nameAt(soFar, winner), soFar.game]
  const worst = peak(rounds, ({ scores }) => Math.max(...scores) - item(scores, winner))
  if (worst.gap === 0) {
    // The first home can win from behind, so the last round is judged by the scores too.
    const places = [...rounds, soFar.frame].map((frame) => standingOf(frame, winner).place)
    if (places.includes('behind')) return t('story.passedAtTheEnd', { name })
    return t('story.neverBehind', { name, wasLevel: places.includes('level') })
  }
  const changes = leadChanges([...rounds, soFar.frame])
  if (changes >= MANY_LEAD_CHANGES) return t('story.seeSaw', { name, kind, changes, ...worst })
  const chance = percent(item(lowestPoint(soFar.past, winner).chances.win, winner))
  return t('story.comeback', { name, kind, chance, ...worst })
}

/** Only those who drew count: anyone else's lead is no part of how they came to be level. */
function biggestLead(soFar: GameSoFar, rounds: Frame[]): string {
  const drew = soFar.frame.winners ?? []
  const inOrder = ({ scores }: Frame) => drew.toSorted((a, b) => item(scores, b) - item(scores, a))
  const best = peak(rounds, (frame) => {
    const [first = 0, second = 0] = inOrder(frame).map((seat) => item(frame.scores, seat))
    return first - second
  })
  const names = { allOf: drew.map((seat) => nameAt(soFar, seat)) }
  const isEveryone = drew.length === soFar.players.length
  if (best.gap === 0)
    return isEveryone ? t('story.alwaysLevel') : t('story.levelThroughout', { names })
  const [leader = 0, next = 0] = inOrder(item(rounds, best.round - 1))
  const lead = { name: nameAt(soFar, leader), kind: soFar.game.kind, ...best }
  return isEveryone
    ? t('story.biggestLead', lead)
    : t('story.ledOther', { ...lead, other: nameAt(soFar, next) })
}

function outlineSoFar(soFar: GameSoFar, { round, seat }: Prompt, need: string | null): string[] {
  const { frame } = soFar
  if (frame.at === 0) return [t('story.notBegun', { name: nameAt(soFar, seat) })]
  const { leader } = frame.story
  const name = nameAt(soFar, leader ?? seat)
  const isWon = leader !== null && frame.chances.win[leader] === 1
  return [
    leader === null
      ? t('story.levelSoFar', { round: round + 1 })
      : t('story.leadsSoFar', {
          name,
          round: round + 1,
          isWon,
          kind: soFar.game.kind,
          gap: standingOf(frame, leader).gap,
        }),
    need ?? t('table.nextTurn', { name: nameAt(soFar, seat) }),
  ]
}

/** A game in a few sentences. */
export function outlineOf(soFar: GameSoFar, story: StoryView<Kind>): string[] {
  const { prompt } = soFar.frame
  if (prompt) return outlineSoFar(soFar, prompt, story.need(soFar))
  const outcome = story.outcome(soFar)
  const rounds = betweenRounds(soFar)
  if (rounds.length === 0) return [t('story.oneRound'), ...outcome]
  const winner = soleWinner(soFar.frame)
  return [
    winner === null ? biggestLead(soFar, rounds) : howWinnerWon(soFar, rounds, winner),
    ...outcome,
  ]
}
