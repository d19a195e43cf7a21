import { ownerOf } from './cast'
import type { Game } from './games'
import type { Slot } from './lines'

/** A number as it was printed at one moment of a game. */
export interface Sighting {
  slot: Slot
  /** How many of the game's steps had been shown by the end of its line. */
  at: number
  /** The seat that its line gives it to. */
  owner: number | undefined
}

/** All that one place in one `print` showed. Whatever it means, it means it every time. */
export interface Column {
  sightings: Sighting[]
  /** The words around it. */
  words: string
  /** It is printed before the first dice too, so it may look ahead to the next turn. */
  opens: boolean
  /** It is printed only after the last dice. */
  closes: boolean
  /** Its line has no other number. */
  isAlone: boolean
}

export function columnOf(sightings: Sighting[], steps: number): Column {
  const { label = '', unit = '', line } = sightings[0]?.slot ?? {}
  // In "Turn 1 score: 10" the words before the first number belong to the second too.
  const lead = label.split(' ').length < 3 && !unit ? (line?.slots[0]?.label ?? '') : ''
  return {
    sightings,
    words: [lead === label ? '' : lead.split(' ').at(-1), label, unit].join(' ').trim(),
    opens: sightings.some(({ at }) => at === 0),
    closes: sightings.every(({ at }) => at === steps),
    isAlone: line?.slots.length === 1,
  }
}

/** The game's numbers that are not its dice, by column. `steps` has the slot that ends each step. */
export function columnsOf(game: Game, steps: Slot[], dice: Set<Slot>): Column[] {
  const columns = new Map<string, Sighting[]>()
  let at = 0
  for (const line of game.lines) {
    while (steps[at] && (steps[at]?.line.index ?? 0) <= line.index) at++
    line.slots.forEach((slot, place) => {
      if (dice.has(slot)) return
      const key = `${place} ${game.cast.shapeOf(line)}`
      const name = ownerOf(slot, game.cast)
      const seat = name === undefined ? -1 : game.seats.indexOf(name)
      const sighting = { slot, at, owner: seat < 0 ? undefined : seat }
      if (!columns.get(key)?.push(sighting)) columns.set(key, [sighting])
    })
  }
  // What is said only before the game, such as its rules, is no claim about it.
  return [...columns.values()]
    .filter((sightings) => sightings.some(({ at }) => at > 0))
    .map((sightings) => columnOf(sightings, steps.length))
}
