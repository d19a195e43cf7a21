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
function inDigits(text: string, dice: number): string {
  const shown = (dice > 1 ? withoutEcho(text) : text).replace(
    PICTURE,
    (_, before: string | undefined, picture: string, after: string | undefined) => {
      const face = String(PICTURES.indexOf(picture) + 1)
      const beside = (digit = '') => (digit === face ? '' : digit)
      return `${beside(before)} ${dice === 1 ? 'die' : ''} ${face} ${beside(after)}`
    },
  )
  return shown.replace(/ {2,}/g, ' ')
}

export const withoutPictures = (texts: string[], dice: number): string[] =>
  texts.join('').search(PICTURE) < 0 ? texts : texts.map((text) => inDigits(text, dice))

/** Words are faces where a whole roll is spelt out, and after whatever word leads to that. */
export function withoutWords(texts: string[], dice: number): string[] {
  if (texts.join('\n').search(ANY_WORD) < 0) return texts
  const leads = new Set<string | undefined>()
  for (const text of texts)
    for (const [, lead, run = ''] of text.matchAll(RUN))
      if (dice > 2 && run.match(ANY_WORD)?.length === dice) leads.add(lead)
  const spelt = (all: string, lead: string) =>
    leads.has(lead) ? all.replace(ANY_WORD, digitOf) : all
  return texts.map((text) => text.replace(RUN, spelt).replace(LONE, digitOf))
}
