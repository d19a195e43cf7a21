import { anyOf } from '../words'

export const SCORE = anyOf(`
  scor(es?|ed) points? pts? totals? subtotal gain(s|ed)? earn(s|ed)? bank(s|ed)? so_far in_all
  altogether finish(es|ed)_(on|with) final worth`)
export const POINTS =
  /^(points?|pts?|in all|in total|so far|altogether|overall|this (turn|round))\b/
/** These go with a score that nobody has. */
export const HYPOTHETICAL = anyOf(
  'need(s|ed)? to_go miss\\w* lost loses? best highest by more target',
)
export const NO_SCORE = anyOf('rolls throws turns rounds dice die stuck left remaining')

export const OF_THE_ROLL = anyOf('(this|that)_(roll|throw) (roll|throw)_(score|total|points)')
export const GAINING = anyOf(
  'gain(s|ed)? earn(s|ed)? adds? added scores scored you_score gets? worth',
)
export const GAIN_SIGN = /\+|=>|->/
export const OF_THE_TURN = anyOf(
  '(this|the|that)_(turn|round|go) (turn|round)_(score|total|points)',
)
export const ABOUT_A_TURN = anyOf('turn go round')
export const SO_FAR = /(score|points) so far$/
export const RUNNING = anyOf('so_far running now_has')
export const TOTAL = /(?<!\bto \w+ )\btotals?\b/
export const AT_ITS_END = anyOf('after end')
export const OF_THE_GAME = anyOf(
  'overall grand for_the_game game_(score|total) in_all altogether cumulative',
)
export const EARLIER = anyOf('was had before previous old from to_\\w+_(total|score)')

/** A number before or after these counts something, and is no die. */
export const NUMBERED = /(round|turn|game|of|player)$/
export const COUNTS_DICE = /^(di[ce]|left|more|(point|pt|roll|throw|turn|round)s\b|point\b)/
/** "Die 3 is out" gives a die's place, and not its face. */
export const SAID_OF_A_DIE = /^((is|was|has|got|gets)( now)? )?(stuck|out|in the mud|free|locked)/
