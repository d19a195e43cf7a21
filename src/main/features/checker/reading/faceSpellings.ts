const PICTURES = '⚀⚁⚂⚃⚄⚅'
const PICTURE = /(?:\b(\d) ?)?([⚀-⚅])(?: ?\(?(\d)\b\)?)?/g
const ECHOED = /((?:[⚀-⚅] ?)+)([([]\d(?:[, ]+\d)*[)\]])?/g

const WORDS = ['one', 'two', 'three', 'four', 'five', 'six']
const WORD = String.raw`\b(?:${WORDS.join('|')})\b`
const ANY_WORD = new RegExp(WORD, 'gi')
const LONE = new RegExp(
  String.raw`(?<=\b(?:an?|rolled|rolls|threw|throws):? )${WORD}(?=$|[.,!]| and\b)`,
  'gi',
)
const RUN = new RegExp(String.raw`(\p{L}*)[^\p{L}\d]*(${WORD}(?:(?:\W+|,? and )${WORD})*)`, 'giu')

const digitOf = (word: string) => String(WORDS.indexOf(word.toLowerCase()) + 1)

/** Drops a row of pictures whose faces are given again in digits. */
const withoutEcho = (text: string) =>
  text.replace(ECHOED, (all, row: string, digits: string | undefined) => {
    const faces = [...row.replaceAll(' ', '')].map((picture) => PICTURES.indexOf(picture) + 1)
    return digits?.replace(/\D/g, '') === faces.join('') ? digits : all
  })

/** A picture that stands alone has only its looks to say that it is a die. */
function withoutPictures(text: string, longest: number): string {
  const shown = (longest > 1 ? withoutEcho(text) : text).replace(
    PICTURE,
    (_, before: string | undefined, picture: string, after: string | undefined) => {
      const face = String(PICTURES.indexOf(picture) + 1)
      const beside = (digit = '') => (digit === face ? '' : digit)
      return `${beside(before)} ${longest === 1 ? 'die' : ''} ${face} ${beside(after)}`
    },
  )
  return shown.replace(/ {2,}/g, ' ')
}

/** Words are faces where a whole throw is spelt out, and after whatever word leads to that. */
function withoutWords(texts: string[], longest: number): string[] {
  const leads = new Set<string | undefined>()
  for (const text of texts)
    for (const [, lead, run = ''] of text.matchAll(RUN))
      if (longest > 2 && run.match(ANY_WORD)?.length === longest) leads.add(lead)
  const inDigits = (all: string, lead: string) =>
    leads.has(lead) ? all.replace(ANY_WORD, digitOf) : all
  return texts.map((text) => text.replace(RUN, inDigits).replace(LONE, digitOf))
}

/** Turns the faces that are drawn or spelt out into digits. */
export function withDigits(texts: string[], longest: number): string[] {
  const all = texts.join('\n')
  const drawn = all.search(PICTURE) < 0 ? texts : texts.map((one) => withoutPictures(one, longest))
  return all.search(ANY_WORD) < 0 ? drawn : withoutWords(drawn, longest)
}
