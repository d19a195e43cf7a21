import { item } from '@shared/lists'
import { freeName, leastUsedAnimal, nameKey, type Player, type Token } from '@shared/player'
import { Refusal, type Result } from '@shared/result'
import { LIMITS } from '@shared/rules'
import { bridge } from '../app/bridge'
import { saved } from '../app/saved.svelte'

/** A seat being filled. Its name is a profile's, or becomes one when the game starts. */
export interface Seat {
  key: number
  name: string
  token: Token
  computer: boolean
}

const robotName = (others: { name: string }[]) =>
  freeName('Robot', new Set(others.map(({ name }) => nameKey(name))))

export const profileFor = ({ name }: Pick<Seat, 'name'>): Player | undefined =>
  saved.players.find((player) => nameKey(player.name) === nameKey(name.trim()))

export class LineUp {
  seats = $state<Seat[]>([])
  #keys = 0

  constructor(players: Player[]) {
    for (const player of players) this.seats.push(this.#seatOf(player))
    while (this.seats.length < LIMITS.seats.min) this.seats.push(this.#seatOf())
  }

  /** Profiles that have no seat yet. */
  get bench(): Player[] {
    const seated = this.seats.map(profileFor)
    return saved.players.filter((player) => !seated.includes(player))
  }

  get hasRoom(): boolean {
    return this.seats.length < LIMITS.seats.max || this.seats.some(isEmpty)
  }

  addEmptySeat(): void {
    this.seats.push(this.#seatOf())
  }

  /** Takes the first empty seat, though a computer leaves seat 1 to a person. */
  add(player: Omit<Seat, 'key'>): void {
    const empty = player.computer
      ? this.seats.findLastIndex(isEmpty)
      : this.seats.findIndex(isEmpty)
    if (empty >= 0) this.seats[empty] = this.#seatOf(player)
    else this.seats.push(this.#seatOf(player))
  }

  addComputer(): void {
    const fresh = {
      name: robotName([...saved.players, ...this.seats]),
      token: 'robot',
      computer: true,
    } as const
    this.add(this.bench.find(({ computer }) => computer) ?? fresh)
  }

  /** The last two seats stay, and are only emptied. */
  remove(index: number): void {
    if (this.seats.length > LIMITS.seats.min) this.seats.splice(index, 1)
    else this.seats[index] = this.#seatOf()
  }

  moveUp(index: number): void {
    this.seats.splice(index - 1, 0, ...this.seats.splice(index, 1))
  }

  /** The seats' ids, making profiles for the newcomers. Throws a `Refusal` that names the seat. */
  async enrol(): Promise<string[]> {
    const keys = this.seats.map(({ name }) => nameKey(name.trim()))
    const refuse = (index: number, message: string) =>
      new Refusal('bad-request', `Player ${index + 1}: ${message}`)
    keys.forEach((key, index) => {
      if (key === '') throw refuse(index, 'Type a name first.')
      if (keys.indexOf(key) < index)
        throw refuse(index, `${item(this.seats, index).name.trim()} already has a seat.`)
    })

    const ids: string[] = []
    for (const [index, { name, token, computer }] of this.seats.entries()) {
      const known = profileFor({ name })
      const result: Result<Player> = known
        ? { ok: true, value: known }
        : await bridge.createPlayer({ name, token, computer })
      if (!result.ok) throw refuse(index, result.message)
      ids.push(result.value.id)
    }
    return ids
  }

  #seatOf(player?: Omit<Seat, 'key'>): Seat {
    const {
      name = '',
      computer = false,
      token = leastUsedAnimal([...saved.players, ...this.seats]),
    } = player ?? {}
    return { key: this.#keys++, name, token, computer }
  }
}

const isEmpty = ({ name }: Seat) => name.trim() === ''
