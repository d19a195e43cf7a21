import { SEATS } from '@shared/model/game'
import { askingSums, sumLevelOf, type Newcomer, type SumLevel } from '@shared/model/player'
import { newcomerOf, upToDate, type Entrant } from './entrants'
import { saved } from './saved.svelte'

/** Who has been chosen for the next game, in seat order. It outlives the set-up screen. */
class LineUp {
  #chosen = $state.raw<Entrant[]>([])
  /** Whose sums were chosen during this set-up. The choice is meant for whoever takes that seat. */
  #sumsChosenFor: string[] = []
  readonly seats = $derived(upToDate(this.#chosen))

  get isFull(): boolean {
    return this.seats.length >= SEATS.max
  }

  /** As `startGame` takes them. */
  get request(): (string | Newcomer)[] {
    return this.seats.map((entrant) => (entrant.isNew ? newcomerOf(entrant) : entrant.id))
  }

  /** From 0, or -1 for someone with no seat. */
  seatOf({ id }: Pick<Entrant, 'id'>): number {
    return this.seats.findIndex((entrant) => entrant.id === id)
  }

  has(entrant: Entrant): boolean {
    return this.seatOf(entrant) >= 0
  }

  set(entrants: Entrant[]): void {
    this.#chosen = entrants
    this.#sumsChosenFor = this.#sumsChosenFor.filter((id) => entrants.some((one) => one.id === id))
  }

  /** False when there is no seat left for them. */
  toggle(entrant: Entrant): boolean {
    if (this.has(entrant)) this.set(this.seats.toSpliced(this.seatOf(entrant), 1))
    else if (this.isFull) return false
    else this.set([...this.seats, entrant])
    return true
  }

  replace(leaving: Entrant, coming: Entrant): void {
    const passesSums = leaving.id !== coming.id && this.#sumsChosenFor.includes(leaving.id)
    this.set(this.seats.map((entrant) => (entrant.id === leaving.id ? coming : entrant)))
    if (passesSums && !coming.computer) this.askSums(coming, sumLevelOf(leaving))
  }

  /** Unnamed animals have profiles once their game has begun, and are then followed by those and not by name. */
  settle(): void {
    this.set(this.seats)
    this.#sumsChosenFor = []
  }

  moveEarlier(seat: number): void {
    const moving = this.seats[seat]
    if (moving && seat > 0) this.set(this.seats.toSpliced(seat, 1).toSpliced(seat - 1, 0, moving))
  }

  askSums(entrant: Entrant, sumLevel: SumLevel | null): void {
    const changes = askingSums(sumLevel)
    this.#sumsChosenFor.push(entrant.id)
    if (entrant.isNew) this.replace(entrant, { ...entrant, ...changes })
    else void saved.changePlayer(entrant.id, changes)
  }
}

export const lineUp = new LineUp()
