import { plainDigits, SEPARATORS } from './digits'
import { phrase } from './messages/phrase'
import { Refusal } from './result'

export const FACES = [1, 2, 3, 4, 5, 6]

/** Reads `36245`, `3 6 2 4 5` or `3,6,2,4,5`, in any script's digits and commas. */
export function parseFaces(text: string): number[] {
  return Array.from(plainDigits(text).replace(SEPARATORS, ''), (character) => {
    if (/[1-6]/.test(character)) return Number(character)
    throw new Refusal(
      'bad-request',
      /\d/.test(character)
        ? phrase('invalid.face', { face: character })
        : phrase('invalid.faceCharacter', { character }),
    )
  })
}
