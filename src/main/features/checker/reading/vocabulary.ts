/** Matches any of these words, which may be patterns, in a run of lower-case words. */
export const anyOf = (words: string): RegExp =>
  new RegExp(`(?:^| )(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})(?= |$)`)

export const THROWING = anyOf(
  'roll(s|ed)? re-?roll(s|ed)? throws? threw thrown toss(es|ed)? casts? die dice d6',
)

/** What programs call a player whom they only number. */
export const SEAT = 'player|racer|runner|team|contestant'

/** A number after one of these counts something: "Round 2". */
export const COUNTER =
  /(^| )(round|lap|turn|throw|roll|toss|go|game|die|dice|no|number|attempt|try|of)$/

/** These go with figures that the rules do not fix. */
export const ASIDE = anyOf(`
  high highscore record average mean would wasted missed forfeit(s|ed)? seed time seconds exit
  games times guesses chances series tally statistics stats longest probability ^wins`)

export const GAME_ENDS = anyOf(`
  game_(is_)?over end_of_(the_)?(game|race) (race|game)_(is_|has_)?(over|ended|ends|finished)
  play_again another_(game|race) new_(game|race) thanks bye goodbye the_end`)

/** The words of the games and of plain English, which are nobody's name unless it is asked for. */
export const COMMON_WORDS = new Set(
  `a an the and or but so to of for in on at by with from is are was has have had it its this that
  now next up over here there go goes going get gets got no not yes y n ok all out again still
  turn turns round rounds game games roll rolls rolled rolling throw throws threw thrown throwing
  die dice score scores scored point points total totals stuck mud free left kept keep play plays
  playing player players start starts starting begin begins end ends press hit enter return move
  moves moved space spaces square position forward back odd even chance guess call calls wins won
  winner first second third fourth fifth sixth last final one two three four five six current new
  right wrong correct good bad nice great luck lucky unlucky # name names`.split(/\s+/),
)
