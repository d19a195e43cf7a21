/** "1 for odd", "A for odd" and "1) Odd", or else "odd (1)" and "odd = 1". */
const OPTIONS = [
  /\b(?<code>[\dab])(?: for| ?[=):.\]-]) ?(?<guess>odd|even)\b/gi,
  /\b(?<guess>odd|even) ?[(=[] ?(?<code>\d)\b/gi,
]
const YES_OR_NO = /\b(?<guess>odd|even)\W+y(?:es)?(?:\/| or )no?\b/i
const ANSWER = /^(?:[^:?>\d]*[:?>)\]] ?)?([\dab]|y|yes|n|no)$/i
const LISTED = /^\W?[\dab]\W+\w+$/i
const QUESTION = 'Odd or even?'

interface Menu {
  /** The guess that each answer stands for. */
  guesses: Map<string, string>
  /** What its last line has after the options. */
  rest: string
}

function menuIn(text: string): Menu | undefined {
  const asked = YES_OR_NO.exec(text)
  if (asked) {
    const guess = asked.groups?.guess?.toLowerCase() ?? ''
    const guesses = new Map(Object.entries({ y: guess, n: guess === 'odd' ? 'even' : 'odd' }))
    return { guesses, rest: text.slice(asked.index + asked[0].length) }
  }
  for (const pattern of OPTIONS) {
    const options = [...text.matchAll(pattern)]
    const [first, last] = options
    const guesses = new Map(
      options.map(({ groups }) => [groups?.code?.toLowerCase() ?? '', groups?.guess ?? '']),
    )
    const offersBoth =
      new Set(guesses.values()).size === 2 && guesses.keys().every((code) => '012ab'.includes(code))
    if (first && last && offersBoth)
      return { guesses, rest: text.slice(last.index + last[0].length) }
  }
  return undefined
}

function answerTo({ guesses }: Menu, text: string): string | undefined {
  const code = ANSWER.exec(text.trim())?.[1]?.charAt(0).toLowerCase()
  return code && guesses.get(code)
}

/** Rewrites a guess that is picked from a menu, or by yes or no, as if it had been typed out. */
export function withAnswers(texts: string[]): string[] {
  const plain = [...texts]
  texts.forEach((text, at) => {
    if (!/odd|even/i.test(text)) return
    const isListed = LISTED.test(text) && LISTED.test(texts[at - 1] ?? '')
    const menu = menuIn(isListed ? `${texts[at - 1]} ${text}` : text)
    if (!menu) return
    const [here, below] = [menu.rest, texts[at + 1] ?? ''].map((rest) => answerTo(menu, rest))
    if (here) plain[at] = `${QUESTION} ${here}`
    else if (below) plain.fill('', isListed ? at - 1 : at, at + 1)[at + 1] = `${QUESTION} ${below}`
  })
  return plain
}
