import { anyOf } from '../words'

export const NOT_A_DIE = anyOf(
  'spaces? squares? steps? places? position tiles? cells? forwards? back(wards?)? moves? moved',
)
export const ARRIVING = /\b(to|at|is on|now on)$/
export const GETTING = /\b(got|gets)( an?)?$|\b(rolling|throwing)( again)?$/
export const LINKING = anyOf('rolling throwing gets? got an? is was shows number')
export const SECOND = anyOf(
  'second # next chance bonus extra new another again decid\\w+ re-?roll(s|ed)?',
)
/** These lead to, or follow, the face of a second die. */
export const BEFORE_FACE =
  /\b(it|that|one|number|result)( is| was)?( an?)?$|\b(second|saw|sees|drew|draws|c[ao]mes? up|a)$/
export const AFTER_FACE = /^(which )?is (not )?(an )?(odd|even)/

export const GUESSING = String.raw`guess(?:es|ed)?|calls?|called|cho(?:se|oses?|ice)|pick(?:s|ed)?|says?|said|predict(?:s|ed|ion)?|bets?|thinks?|select(?:s|ed)?|(?:went|goes|go) (?:for|with)`
export const ASKS_AGAIN = /\b(?:try again|invalid|not valid|re-?enter|re-?type)\b/i
export const HINTS_AT_A_GUESS = /\b(chance|guess|call|odd|even|correct|wrong)/
export const PRAISE = anyOf('correct(ly)? right good well_done lucky')
export const PITY = anyOf('wrong(ly)? incorrect(ly)? bad unlucky not')

const SPACE = 'space|square|position|pos|tile|cell|spot|location|step'
const BEING_ON =
  '(is|are|am|you|i|currently|now|stays?|lands?|landed|remains?|sits|stands)( now)? (on|at)'
const GOING_TO = '(moves?|moved|goes|back|forward|advances|retreats|slides|hops)( on)? to'
export const PLACE = new RegExp(
  `(^| )(${SPACE}|${BEING_ON}|${GOING_TO})( is| number| now| is now)?$`,
)
export const TOTAL = /(^| )(total|score|distance|progress)( is)?( now)?$/
export const DISTANCE = anyOf('spaces? squares? steps? places? tiles?')
export const HYPOTHETICAL = anyOf('first race finish end goal if would')
export const EARLIER = anyOf('from was old previous before start(s|ed|ing)?')
export const LATER = anyOf('now new to land\\w*')
export const TO_GO = anyOf(
  'to_go (from|to)_(the_)?(finish|end|goal|line|home|win)\\w* (spaces?|squares?|steps?)_(left|remain\\w*|away)',
)
