import { isClassic } from '@shared/games'
import type { DiceSource, GameListing } from '@shared/model/game'
import type { Failure } from '@shared/model/result'
import { chosen } from '../../games/variants.svelte'
import { lineUp } from '../../state/lineUp.svelte'
import { saved } from '../../state/saved.svelte'
import { startGame } from '../../table/starting'

/** A seat, from 0, or a random one. */
export type Starter = number | 'random'

/** The choices under Options, besides the rules. They are kept when the user leaves set-up. */
class Options {
  dice = $state<DiceSource>('app')
  #starterId = $state<string>()
  /** The group that the line-up was chosen from. */
  #groupId: string | undefined

  /** Undefined means the game's default. A chosen starter stays chosen if their seat changes. */
  get starter(): Starter | undefined {
    if (this.#starterId === undefined || this.#starterId === 'random') return this.#starterId
    const seat = lineUp.seatOf({ id: saved.currentId(this.#starterId) ?? this.#starterId })
    return seat < 0 ? undefined : seat
  }

  set starter(starter: Starter | undefined) {
    this.#starterId = typeof starter === 'number' ? lineUp.seats[starter]?.id : starter
  }

  get areUsual(): boolean {
    return this.dice === 'app' && this.starter === undefined && isClassic(chosen.variant)
  }

  /** Makes a change that gives seats new ids, without losing who starts. */
  keepingStarter(change: () => void): void {
    const { starter } = this
    change()
    this.starter = starter
  }

  /** At launch, copies the last game's set-up. After a change of group, copies only its players. */
  beginFrom(groupId: string, last: GameListing | undefined): void {
    if (groupId === this.#groupId) return
    const isLaunch = this.#groupId === undefined
    this.#groupId = groupId
    lineUp.set(last?.seats.flatMap((seat) => saved.player(seat) ?? []) ?? [])
    if (!last || !isLaunch) return
    chosen.kind = last.kind
    chosen.rules = last.rules
    this.dice = last.dice
  }
}

export const options = new Options()

export const usualStarter = (view: { randomStarter: boolean }): Starter =>
  view.randomStarter ? 'random' : 0

/** Goes to the table with what is chosen, or gives the refusal. */
export async function start(): Promise<Failure | null> {
  const { viewOf } = await import('../../games/views')
  const { starter, dice } = options
  const first = starter ?? usualStarter(viewOf(chosen.kind))
  const order = first === 'random' ? { randomStarter: true } : { starter: first }
  const refusal = await startGame({ ...chosen.variant, seats: lineUp.request, dice, ...order })
  if (refusal) return refusal

  await saved.refresh()
  lineUp.settle()
  options.starter = starter
  return null
}
