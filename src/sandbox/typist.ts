// Answers a program's `input()` as a player would.
import type { Answer } from '@shared/model/checker'
import { promptKey } from '@shared/model/python'

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dev', 'Elin', 'Finn']
const PLAYERS = 2

/** What a prompt asks for, by the first of these that it matches. */
const ASKS_FOR: [kind: string, pattern: RegExp][] = [
  [
    'guess',
    /\bodds?\b.*\bevens?\b|\bevens?\b.*\bodds?\b|\bo\W{0,3}(\/|or)\W{0,3}e\b|\(o\)dd|\b(odd|even)\?|your (guess|call)/,
  ],
  [
    'again',
    /(play|race)\b.*\bagain|(another|new) (game|race|match)|rematch|replay|^\W*again\W*(y\w*\W+n\w*\W*)$/,
  ],
  ['players', /(how many|number of) (\w+ )?(players|people|racers|are playing|of you)/],
  ['turns', /(how many|number of) (rounds|turns)/],
  ['dice', /(how many|number of) dice/],
  ['spaces', /(how many|number of) (spaces|squares)|(track|board) (length|size)|length of/],
  ['target', /\btarget\b|(score|points) (to|needed to) win|winning score|play (up )?to what/],
  [
    'name',
    /names?\b|\bwho\b|\bcall(ed| you)\b|\bcommas\b|^\W*((player|racer|runner|driver|team|p) ?#?(\d|one|two|[ab])( is)?|(first|second) (player|racer))\W*$/,
  ],
  [
    'enter',
    /\b(enter|return|any key|space ?bar)\b\W*(key\W*)?(to|when|for|if|and|$)|\benter ?=|(press|hit|push|tap)\W+(the )?(enter|return|any)|^\W*$/,
  ],
  [
    'key',
    /\b(?:type|press|enter|hit)\W+(\w+)\W+to (?:roll|throw|play|start|continue|go|begin)|\b(\w)\W* (?:to|for|=) (?:roll|throw|play)/,
  ],
  [
    'no',
    /\b(rules|instructions|help|computer)\b.*\by(es)?\W+(or )?no?\b|^\W*(do you want to |would you like to )?(quit|stop|exit)\b/,
  ],
  ['yes', /\by(es)?\W+(or )?no?\b|\b(ready|roll|throw|continue)\b.*\?/],
]
const MENU_START = /(?:^|\s)\W?(\w)\s?[.):\]-]\s*(?:play|start|new game|roll|throw)/im
const MENU_QUIT = /(?:^|\s)\W?(\w)\s?[.):\]-]\s*(?:quit|exit)/im

export interface Setting {
  seed: number
  /** The rules, for a program that asks for them. */
  numbers: Record<string, number>
  answers: Answer[]
  /** Every string in the program's source. They show which spellings it compares an answer with. */
  literals: string[]
}

/** The word or its first letter, in the case that the program looks for. */
function spelling(word: string, prompt: string, literals: string[]): string {
  const letter = word.charAt(0)
  const known = (form: string) =>
    literals.find((one) => one === form) ?? literals.find((one) => one.toLowerCase() === form)
  const offersLetter = new RegExp(`(?<![a-z]'|[a-z])${letter}(?![a-z])|\\(${letter}\\)`).test(
    prompt,
  )
  const [first, second] = offersLetter ? [letter, word] : [word, letter]
  return known(first) ?? (offersLetter || !known(second) ? first : (known(second) ?? first))
}

function guessAt(prompt: string, parity: 'odd' | 'even', literals: string[]): string {
  const listed = [
    `\\b([0-2ab])(?: for|\\s?[=):.\\]-])\\s*${parity}`,
    `${parity}\\s?[(=[]\\s?([0-2])\\b`,
  ]
  const isMenu = /\b[0-2]\b.*\b[0-2]\b|\ba\b.*\bb\b/s.test(prompt)
  const code =
    isMenu && listed.map((pattern) => new RegExp(pattern).exec(prompt)?.[1]).find(Boolean)
  const asked = /\b(odd|even)\W+y(es)?\W+(or )?no?\b/.exec(prompt)?.[1]
  const isPlural = /odds|evens/.test(prompt) && literals.some((one) => /^(odds|evens)$/i.test(one))
  const word = asked ? (asked === parity ? 'yes' : 'no') : isPlural ? `${parity}s` : parity
  return spelling(code || word, prompt, literals)
}

/** Gives what to type, or undefined for a prompt that is not understood. */
export function typistFor({ seed, numbers, answers, literals }: Setting) {
  const told = new Map(answers.map(({ key, answer }) => [key, answer]))
  let [names, guesses] = [0, 0]

  function typed(kind: string, prompt: string, key?: string): string | undefined {
    if (kind === 'enter') return ''
    if (kind === 'key') return key && spelling(key, prompt, literals)
    if (kind === 'yes' || kind === 'no') return spelling(kind, prompt, literals)
    if (kind === 'again') return /\bq\b/.test(prompt) ? 'q' : spelling('no', prompt, literals)
    if (kind === 'players') return String(PLAYERS)
    if (kind === 'guess') return guessAt(prompt, (seed + ++guesses) % 2 ? 'odd' : 'even', literals)
    if (kind !== 'name') return /^\d$/.test(kind) ? kind : numbers[kind]?.toString()
    if (/comma/.test(prompt)) return NAMES.slice(0, PLAYERS).join(',')
    const stopWord = /\b(done|blank|empty|nothing|enter)\W+(to|when) (finish|stop|start|done)/.exec(
      prompt,
    )?.[1]
    if (stopWord && names >= PLAYERS) return stopWord === 'done' ? stopWord : ''
    return NAMES[names++ % NAMES.length]
  }

  /** `question` is the prompt, or the line above one with no words. `screen` has the last few lines. */
  return (
    question: string,
    screen: string,
    hasWords: boolean,
    hasRolled: boolean,
  ): string | undefined => {
    const [own, whole] = [question.toLowerCase(), screen.toLowerCase()]
    const lineAbove = whole.split('\n').at(-2) ?? ''
    const answer = told.get(promptKey(question))
    if (answer) return typed(answer, answer === 'guess' ? whole : own)

    const [start, quit] = [MENU_START, MENU_QUIT].map((item) => item.exec(screen))
    // A menu that offers a new game comes back after the first, and one that offers a roll at each.
    if (start && quit) return hasRolled && !/roll|throw/i.test(start[0]) ? quit[1] : start[1]
    // The two guesses may be listed above a prompt that only says "Choice".
    const isListed = /^\W*\w?\W*(odd|even)\W*\n\W*\w?\W*(odd|even)\W*$/m.test(whole)
    if (isListed) return typed('guess', whole)
    for (const [kind, pattern] of ASKS_FOR) {
      const found = pattern.exec(own)
      if (found) return typed(kind, own, found[1] ?? found[2])
    }
    if (/\bodd\b.*\beven\b|\beven\b.*\bodd\b/.test(lineAbove)) return typed('guess', whole)
    // `input()` with no words of its own is a pause.
    return hasWords ? undefined : ''
  }
}
