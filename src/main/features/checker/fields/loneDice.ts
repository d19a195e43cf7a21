import { item } from '@shared/lists'
import { marked } from './line'

const DIE_NUMBER = /\b(?:die|dice|d) ?(?:#|number )?(\d+)/i
const SHOWS = '(?:is|was|shows|showed|says|rolls|rolled|got|gives|(?:lands|landed) on|c[ao]mes? up)'
const NUMBERED_DIE = new RegExp(
  String.raw`\b(?:die|dice|d(?=\d)) ?(?:#|number )?\d{1,2}(?: ?[:=]| ->| ${SHOWS}:?)(?: an?)? ?\d\b`,
  'gi',
)

/** "Die 1: 3", "Die 2: 6" and so on, on one line or several, become one list where they end. */
export function markNumbered(texts: string[]): string[] {
  const facesOn = texts.map((text) => text.match(NUMBERED_DIE)?.map((die) => die.slice(-1)) ?? [])
  const placeOn = (index: number) => Number(DIE_NUMBER.exec(texts[index] ?? '')?.[1])
  /** The next line with a die, past remarks such as "Die 2 is stuck". */
  function nextAfter(index: number): number {
    const isRemark = (at: number) =>
      facesOn[at]?.length === 0 && !/\d/.test(item(texts, at).replace(DIE_NUMBER, ''))
    do index++
    while (isRemark(index))
    return index
  }
  let waiting: string[] = []
  return texts.map((text, index) => {
    const faces = facesOn[index] ?? []
    if (faces.length === 0) return text
    waiting.push(...faces)
    const next = nextAfter(index)
    const goesOn = facesOn[next]?.length === 1 && placeOn(next) > placeOn(index)
    if (goesOn && faces.length === 1) return ''
    const list = `dice ${marked(waiting.join(' '))} `
    waiting = []
    return list + text.replace(NUMBERED_DIE, '')
  })
}
