import { SEATS } from '@shared/model/game'
import { ANIMALS, type Player } from '@shared/model/player'
import {
  distinct,
  profilesStartingWith,
  unnamed,
  upToDate,
  type Entrant,
} from '../../state/entrants'
import { lineUp } from '../../state/lineUp.svelte'
import { playSound } from '../../ui/sound'
import { voice } from '../../ui/voice.svelte'
import { options } from './options.svelte'

/** A full table, and the robot. */
const PLACES = SEATS.max + 1

const isRobot = ({ computer }: Entrant) => computer

/** The players offered on the set-up screen. Choosing one never moves the others. */
export class Candidates {
  readonly #recentIds: string[]
  #held = $state.raw<Entrant[]>([])

  constructor(recentIds: string[]) {
    this.#recentIds = recentIds
  }

  readonly players: Player[] = $derived.by(() => profilesStartingWith(this.#recentIds))
  readonly animals = $derived(ANIMALS.map((token) => unnamed(token)))

  /** A computer that has no seat yet. */
  readonly spareRobot = $derived(
    this.players.find((player) => player.computer && !lineUp.has(player)) ??
      unnamed('robot', lineUp.seats),
  )

  readonly shown: Entrant[] = $derived.by(() => {
    const known = distinct([
      ...upToDate(this.#held).map((held) => lineUp.seats[lineUp.seatOf(held)] ?? held),
      ...lineUp.seats,
      ...this.players.filter((player) => !player.computer).slice(0, PLACES),
    ])
    const robot = known.find(isRobot) ?? this.spareRobot
    const others = this.animals.filter(({ token }) => known.every((one) => one.token !== token))
    const everyone = distinct([...known, ...others, robot])
    const inView = distinct([...lineUp.seats, robot, ...everyone]).slice(0, PLACES)
    return everyone
      .filter(({ id }) => inView.some((one) => one.id === id))
      .sort((one, other) => Number(one.computer) - Number(other.computer))
  })

  /** False when there is no seat left for them. */
  toggle(entrant: Entrant): boolean {
    this.#held = this.shown
    if (!lineUp.toggle(entrant)) return false
    if (lineUp.has(entrant)) {
      playSound({ name: 'call', token: entrant.token })
      void voice.say(entrant.name)
    }
    return true
  }

  /** Gives one entrant's seat and position to another, such as the same animal once named. */
  replace(leaving: Entrant, coming: Entrant): void {
    this.#held = this.shown.map((one) => (one.id === leaving.id ? coming : one))
    options.keepingStarter(() => lineUp.replace(leaving, coming))
  }
}
