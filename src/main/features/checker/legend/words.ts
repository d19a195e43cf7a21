// The English that the legend knows in any game. Each game's own is in its folder.

/** Matches any of these words, which may be patterns, in a run of lower-case words. `_` is a space. */
export const anyOf = (words: string): RegExp =>
  new RegExp(`(?:^| )(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})(?= |$)`)

/** These are nobody's name, unless a name was asked for. */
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
export const NEVER_A_NAME = anyOf(`
  one two three four five six first second third fourth fifth sixth last final round turn game
  roll throw dice score total`)
export const ASKS_NAME =
  /\b(?:names?|called|who)\b.*[:?>] *([^:?>]{1,60})$|^\W*player ?\d ?: *(\D{1,60})$/i
/** There is more than one player. */
export const RIVALRY = anyOf(`
  wins(?!_points?) winner won beats highest champion victory draw tie players player2 opponent computer`)

export const ROLLED = anyOf(
  'roll(s|ed)? re-?roll(s|ed)? throws? threw thrown toss(es|ed)? casts? die dice d6',
)
/** A number after one of these counts something: "Round 2". */
export const COUNTER =
  /(^| )(round|lap|turn|throw|roll|toss|go|game|die|dice|no|number|attempt|try|of)$/
/** A number before one of these, or after the last three, is no face of a die. */
export const COUNTED = /^(di[ce]|left|stuck|free|space|square|step|p(oin)?t)/
export const COUNTS = /(^| )(left|stuck|remaining)$/
/** These go with numbers that the rules do not fix. */
export const ASIDE = anyOf(`
  high highscore record average mean would wasted missed forfeit(s|ed)? seed time seconds exit
  games times guesses chances series tally statistics stats longest probability ^wins`)
export const JOINS = anyOf('and for_a making giving')
export const SUPPOSES = anyOf('if unless otherwise could might')
export const CORRECTS = anyOf(
  "(to|at)_(the_)?start resets? set_to off_the below behind negative cannot can't",
)

export const COMPARES = anyOf('by leads? leading ahead behind margin difference gap')
export const REMAINS = anyOf('need(s|ed)? to_go left remaining more away from short until')
export const HIGHEST = anyOf('best top highest winning leader max')
export const GOAL = anyOf('to of target goal reach\\w* pass\\w* past cross\\w* finish end')

export const TURN_ENDS = anyOf(
  'all_(\\w+_){0,3}stuck no_(more_)?dice over ends? ended finish(es|ed)? final done',
)
export const GAME_ENDS = anyOf(`
  game_(is_)?over end_of_(the_)?(game|race) (race|game)_(is_|has_)?(over|ended|ends|finished)
  play_again another_(game|race) new_(game|race) thanks bye goodbye the_end`)
export const NUMBERS_A_GAME = /^\W*(game|race|match) #?[2-9]( of \d+)?\W*$/i
export const OPENS_A_GAME = /\b(welcome|game|mud|race|name|players)\b/i
export const HEADS_A_TURN = /turn|round|roll|throw|playing|\b(up|go)\b/i
export const QUITS =
  /[?:>)\]] *(q|quit|exit|stop|n|no)$|\b(quit|stop|exit)\b.*[?:)\]] *y(es)?$|\b(has|you|player|user) quit\b|\bquitting\b|\bgave up\b/i
export const ASKS_TO_REPLAY = anyOf('(play|race)_again (another|new)_(game|race) rematch')

// In what follows, "@" stands for a name.
export const WINS = anyOf(`
  wins? won winners? victor(y|ious)? champ(ion)?s? triumph(s|ed|ant)? prevail(s|ed)?
  takes_(it|the|this) took_(it|the) congrat(s|ulations) (comes?|came)_(out_on_top|first) on_top
  gold_medal hoo?ray crown(ed)? trophy first_place (line|finish|home|end|there)_first (is|finishes|finished)_first`)
export const LOSES = anyOf(`
  los(es?|t|er) runner.up better_luck sorry unlucky (came|comes|finishe[sd])_(last|second)
  (last|second)_(place|prize)`)
export const DRAWS = anyOf(`
  draws? drawn drew tie[ds]? dead_heat all_square honou?rs_(are_)?(even|shared) stalemate no_winner same_score shared?_(the_)?(victory|win)
  (nobody|no_one|no-one|neither|everyone|both)_(of_you_|\\w+_)?w[io]ns? winners?_(is_)?(nobody|none)`)
export const BEATS = '(?:beats?|defeat(?:s|ed)|outscor(?:es|ed)|w[io]ns? (?:against|over))'
export const LOSES_TO = '(?:(?:beaten|defeated) by|los(?:es?|t)(?: the \\w+)? to)'
export const TITLE = '(?:winner|champion|victor)s?'
/** These tell how the game stands or what its rules are, or turn the sense round. */
export const NO_RESULT = anyOf(`
  (the|this|that|your)_(round|turn|bet|gamble|guess|call) round_#_winner so_far currently leads? leading
  needs? if will to_win games highest_\\w+_wins first_to ^wins not \\w+n't never almost nearly
  (wins?|won|loses?|lost)_#_(p\\w+|spaces?|squares?|steps?)`)
