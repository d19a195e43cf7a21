/** What each thing counts against a way of reading an output. The lowest total is believed. */
export const COST = {
  fault: 1,
  /** A disagreement after the first, which may be only its effect. */
  laterFault: 0.1,
  doubt: 1,
  /** Each time that a number which nothing explains is printed, up to `mostForColumn`. */
  unexplained: 1,
  mostForColumn: 4,
  /** A question whose likeliest answer fits. */
  question: 0.1,
  /** The rolls or the players may have been misread. */
  unsure: 3,
}

/** Likewise for a choice of which lists are rolls, going by their lengths alone. */
export const ROLL_COST = { miscount: 1, list: 0.9, earlyEnd: 0.5, toldDie: 0.4, echoAsRoll: 0.3 }

/** Numbers that agree this often with a known mistake are no coincidence. */
export const TELLING_SIGHTINGS = 3

/** A column with this share of its numbers right is a score, whatever its words. */
export const NEARLY_ALL = 0.8

/** A count of dice, rolls or rounds seldom goes above this, and a score soon does. */
export const SMALL_NUMBER = 10
