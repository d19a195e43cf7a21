import { phrase } from './messages/phrase'
import { Refusal } from './result'

export const FACES = [1, 2, 3, 4, 5, 6]

/** Reads `36245`, `3 6 2 4 5` or `3,6,2,4,5`, in full-width digits too. */
export function parseFaces(text: string): number[] {
  return Array.from(text.normalize('NFKC').replace(/[\s,;、]/g, ''), (character) => {
    if (/[1-6]/.test(character)) return Number(character)
    throw new Refusal(
      'bad-request',
      /\d/.test(character)
        ? phrase('invalid.face', { face: character })
        : phrase('invalid.faceCharacter', { character }),
    )
  })
}
