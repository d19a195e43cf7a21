/**
 * What comes to a group's meadow, after how many finished games. At five games an evening two come on
 * the first evening, and three are still to come after a year.
 */
const GAMES_NEEDED = {
  ...{ pond: 1, ducks: 3, sunflowers: 6, treeHouse: 10, sheep: 15, kite: 22, toadstools: 30 },
  ...{ hedgehog: 42, windmill: 58, butterflies: 80, scarecrow: 110, rainbow: 150, beehive: 200 },
  ...{ snail: 270, barn: 360, cow: 480, balloon: 630, tent: 820, tractor: 1050, swing: 1350 },
  ...{ boat: 1700, castle: 2100, dragon: 2600, rocket: 3200 },
}

export type Arrival = keyof typeof GAMES_NEEDED

export const ARRIVALS = Object.keys(GAMES_NEEDED) as Arrival[]

export const meadowAfter = (games: number): Arrival[] =>
  ARRIVALS.filter((arrival) => GAMES_NEEDED[arrival] <= games)

/** What came with the latest of so many games, if anything did. */
export const arrivalWith = (games: number): Arrival | undefined =>
  ARRIVALS.find((arrival) => GAMES_NEEDED[arrival] === games)
