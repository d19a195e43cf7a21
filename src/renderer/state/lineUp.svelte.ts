import { SEATS } from '@shared/game'
import { t } from '@shared/messages'
import {
  currentIds,
  freeName,
  nameKey,
  type Newcomer,
  type Player,
  type SumLevel,
  type Token,
} from '@shared/player'
import { saved } from './saved.svelte'

/** A profile, or an unnamed animal, which gets one when its first game starts. */
export type Entrant = Player & { isNew?: true }

/** An animal under its own name, numbered if someone else has that. It may have played before. */
export function unnamed(token: Token, besides: Entrant[] = []): Entrant {
  const computer = token === 'robot'
  const isSameKind = (player: Player) => player.token === token && player.computer === computer
  const others = [...saved.players.filter((player) => !isSameKind(player)), ...besides]
  const name = freeName(t(`animal.${token}`), new Set(others.map(({ name }) => nameKey(name))))
  const fresh = { id: `new:${name}`, name, token, computer, addsUp: false, mergedIds: [] }
  return profileNamed(name) ?? { ...fresh, isNew: true }
}

export function profileNamed(name: string): Player | undefined {
  const key = nameKey(name.trim())
  return saved.players.find((player) => nameKey(player.name) === key)
}

export const newcomerOf = ({ name, token, computer, addsUp, sumLevel }: Entrant): Newcomer => ({
  ...{ name, token, computer, addsUp },
  ...(sumLevel && { sumLevel }),
})

/** Each of them once, where they first appear. */
export const distinct = (entrants: Entrant[]): Entrant[] =>
  entrants.filter(({ id }, place) => entrants.findIndex((other) => other.id === id) === place)

/** Who these are today, after any renames, merges, deletes and first games. */
export function upToDate(entrants: Entrant[]): Entrant[] {
  const ids = currentIds(saved.players)
  return distinct(
    entrants.flatMap((entrant) => {
      if (!entrant.isNew) return saved.players.filter(({ id }) => id === ids.get(entrant.id))
      const namesake = profileNamed(entrant.name) ?? entrant
      return namesake.computer === entrant.computer ? [namesake] : []
    }),
  )
}

/** Who has been chosen for the next game, in seat order. It outlives the set-up screen. */
class LineUp {
  #chosen = $state.raw<Entrant[]>([])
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
  }

  /** False when there is no seat left for them. */
  toggle(entrant: Entrant): boolean {
    if (this.has(entrant)) this.set(this.seats.toSpliced(this.seatOf(entrant), 1))
    else if (this.isFull) return false
    else this.set([...this.seats, entrant])
    return true
  }

  replace(leaving: Entrant, coming: Entrant): void {
    this.set(this.seats.map((entrant) => (entrant.id === leaving.id ? coming : entrant)))
  }

  moveEarlier(seat: number): void {
    const moving = this.seats[seat]
    if (moving && seat > 0) this.set(this.seats.toSpliced(seat, 1).toSpliced(seat - 1, 0, moving))
  }

  askSums(entrant: Entrant, sumLevel: SumLevel | null): void {
    const changes = sumLevel ? { addsUp: true, sumLevel } : { addsUp: false }
    if (entrant.isNew) this.replace(entrant, { ...entrant, ...changes })
    else void saved.changePlayer(entrant.id, changes)
  }
}

export const lineUp = new LineUp()
