import {
  freeName,
  leastUsedAnimal,
  nameKey,
  type Newcomer,
  type Player,
  type Token,
} from '@shared/player'
import { SEATS } from '@shared/game'
import { t } from '@shared/messages'
import { saved } from '../state/saved.svelte'

/** A seat being filled. Its name is a profile's, or becomes one when the game starts. */
export interface Seat {
  key: number
  name: string
  /** The animal that a newcomer would get. */
  token: Token
  /** The name that a computer sat down with. Any other name typed here is a person's. */
  computerName: string | undefined
}

type Occupant = Required<Newcomer>

const robotName = (others: { name: string }[]) =>
  freeName(t('setup.robot'), new Set(others.map(({ name }) => nameKey(name))))

export const profileFor = ({ name }: Pick<Seat, 'name'>): Player | undefined =>
  saved.players.find((player) => nameKey(player.name) === nameKey(name.trim()))

/** Who would play from this seat: a profile, or someone new. */
export function occupantOf(seat: Seat): Player | Occupant {
  const name = seat.name.trim()
  const computer = name === seat.computerName
  return profileFor(seat) ?? { name, computer, token: computer ? 'robot' : seat.token }
}

export class LineUp {
  seats = $state<Seat[]>([])
  #keys = 0

  constructor(players: Player[]) {
    for (const player of players) this.seats.push(this.#seatOf(player))
    while (this.seats.length < SEATS.min) this.seats.push(this.#seatOf())
  }

  /** Profiles that have no seat yet. */
  get bench(): Player[] {
    const seated = this.seats.map(profileFor)
    return saved.players.filter((player) => !seated.includes(player))
  }

  get hasRoom(): boolean {
    return this.seats.length < SEATS.max || this.seats.some(isEmpty)
  }

  addEmptySeat(): void {
    this.seats.push(this.#seatOf())
  }

  /** Takes the first empty seat, though a computer leaves seat 1 to a person. */
  add(player: Occupant): void {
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
    if (this.seats.length > SEATS.min) this.seats.splice(index, 1)
    else this.seats[index] = this.#seatOf()
  }

  moveUp(index: number): void {
    this.seats.splice(index - 1, 0, ...this.seats.splice(index, 1))
  }

  /** What keeps this line-up from playing, by its seat. */
  get problem(): string | undefined {
    const keys = this.seats.map(({ name }) => nameKey(name.trim()))
    const index = keys.findIndex((key, index) => key === '' || keys.indexOf(key) < index)
    const name = this.seats[index]?.name.trim()
    if (name === undefined) return undefined
    const seat = index + 1
    return name === '' ? t('setup.noName', { seat }) : t('setup.seatedTwice', { seat, name })
  }

  /** Each seat's profile id, or its newcomer. */
  get entrants(): (string | Newcomer)[] {
    return this.seats.map((seat) => profileFor(seat)?.id ?? occupantOf(seat))
  }

  #seatOf(player?: Occupant): Seat {
    const spareAnimal = leastUsedAnimal([...saved.players, ...this.seats])
    return {
      key: this.#keys++,
      name: player?.name ?? '',
      token: player && !player.computer ? player.token : spareAnimal,
      computerName: player?.computer ? player.name : undefined,
    }
  }
}

const isEmpty = ({ name }: Seat) => name.trim() === ''
