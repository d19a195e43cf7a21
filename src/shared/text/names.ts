import { say } from '../messages'
import { plainDigits } from './digits'

interface Named {
  name: string
}

/** Through upper case, so that ß meets SS. Turkish ı is spared that, or it would come back as i. */
export const caseless = (name: string): string =>
  name.normalize('NFKC').replace(/[^ı]+/g, (part) => part.toLowerCase().toUpperCase().toLowerCase())

const caselessInTurkish = (name: string) =>
  caseless(name.normalize('NFKC').replaceAll('I', 'ı').replaceAll('İ', 'i'))

/** No one key would do: SILA is the capitals of both Sila and Sıla, who are two people. */
function keysOf(name: string): string[] {
  const plain = plainDigits(name)
  return [`=${name}`, `a${caseless(plain)}`, `t${caselessInTurkish(plain)}`]
}

/**
 * Finds things by name. Names are the same if they differ only by case, in Turkish or elsewhere, or
 * by the script of their digits, which follows the region when Mudlark numbers a name.
 */
export class Names<T extends Named = Named> {
  readonly #byKey = new Map<string, T[]>()

  constructor(things: Iterable<T> = []) {
    for (const thing of things) this.add(thing)
  }

  add(thing: T): void {
    for (const key of keysOf(thing.name)) {
      const alike = this.#byKey.get(key)
      if (alike) alike.push(thing)
      else this.#byKey.set(key, [thing])
    }
  }

  /** One that is spelt exactly so comes first, since older saved names may be alike. */
  find(name: string, counts: (thing: T) => boolean = () => true): T | undefined {
    for (const key of keysOf(name)) {
      const found = this.#byKey.get(key)?.find(counts)
      if (found) return found
    }
    return undefined
  }

  has(name: string): boolean {
    return this.find(name) !== undefined
  }
}

/** Another of these that has its name. A name that has not changed may stay, whoever shares it. */
export function namesakeOf<T extends Named & { id: string }>(
  { id, name }: T,
  among: readonly T[],
): T | undefined {
  if (among.some((one) => one.id === id && one.name === name)) return undefined
  return new Names(among).find(name, (other) => other.id !== id)
}

/** The first of each name. */
export function distinctNames<T extends Named>(things: readonly T[]): T[] {
  const seen = new Names()
  return things.filter((thing) => {
    const isNew = !seen.has(thing.name)
    if (isNew) seen.add(thing)
    return isNew
  })
}

/** Letters that are often typed as another, and have no accent to take off. */
const STAND_INS = new Map(Object.entries({ ı: 'i', ł: 'l', ø: 'o', đ: 'd', ґ: 'г', œ: 'oe' }))
  .set('ة', 'ه')
  .set('ى', 'ي')
  .set('ی', 'ي')
  .set('ک', 'ك')

/** For searching: without case, accents, vowel marks, apostrophes or Arabic's stretching stroke. */
export const looseKey = (text: string): string =>
  plainDigits(caseless(text))
    .normalize('NFD')
    .replace(/[\p{sc=Inherited}\u0640'’ʼ]/gu, '')
    .replace(/\P{ASCII}/gu, (letter) => STAND_INS.get(letter) ?? letter)

/** `name` if it is free, or else the first free "name 2", "name 3"… that fits. */
export function freeName(name: string, taken: Pick<Names, 'has'>): string {
  const letters = graphemes(name)
  let candidate = name
  for (let number = 2; taken.has(candidate); number++) {
    const suffix = ` ${say(number)}`
    const stem = letters.slice(0, MAX_NAME_LENGTH - suffix.length)
    candidate = stem.join('').trimEnd() + suffix
  }
  return candidate
}

export const MAX_NAME_LENGTH = 24

let segmenter: Intl.Segmenter | undefined

/** Characters as people count them: a family emoji or an accented letter is one. */
export function graphemes(text: string): string[] {
  segmenter ??= new Intl.Segmenter()
  return Array.from(segmenter.segment(text), ({ segment }) => segment)
}
