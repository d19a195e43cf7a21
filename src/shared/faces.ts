import { Refusal } from './result'

export const FACES = [1, 2, 3, 4, 5, 6]

/** Reads `36245`, `3 6 2 4 5` or `3,6,2,4,5`, in full-width digits too. */
export function parseFaces(text: string): number[] {
  return Array.from(text.normalize('NFKC').replace(/[\s,;、]/g, ''), (character) => {
    if (/[1-6]/.test(character)) return Number(character)
    const shown = /\d/.test(character) ? character : `“${character}”`
    throw new Refusal('bad-request', `A die shows 1 to 6, not ${shown}.`)
  })
}
