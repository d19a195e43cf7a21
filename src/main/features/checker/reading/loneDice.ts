import { item } from '@shared/lists'
import { marked } from './listMarks'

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

const LONE_FACE = /^(\D+)([1-6])\D*$/

interface Run {
  lead: string
  faces: string[]
  /** The index of its last line. */
  end: number
}

/** Lines in a row that start with the same words, and have one face each. */
function runsIn(texts: string[]): Run[] {
  const runs: Run[] = []
  texts.forEach((text, end) => {
    const [, lead, face] = LONE_FACE.exec(text) ?? []
    if (!lead || !face) return
    const run = runs.at(-1)
    if (run?.lead === lead && run.end === end - 1) {
      run.faces.push(face)
      run.end = end
    } else runs.push({ lead, faces: [face], end })
  })
  return runs
}

/** "You rolled a 3", once for each die, if that is how the output shows its throws. */
export function markRepeated(texts: string[], longest: number): string[] | undefined {
  const all = runsIn(texts)
  const lead = all.find(({ faces }) => faces.length === longest)?.lead
  const runs = all.filter((run) => run.lead === lead)
  // A face that always ends a run may have a remark of its own, which would cut throws in two.
  const midway = new Set(runs.flatMap(({ faces }) => faces.slice(0, -1)))
  const isWhole = ({ faces }: Run) => faces.length <= longest && midway.has(item(faces, -1))
  if (runs.length === 0 || !runs.every(isWhole)) return undefined
  const joined = [...texts]
  for (const { lead, faces, end } of runs) {
    joined.fill('', end + 1 - faces.length, end)
    joined[end] = lead + marked(faces.join(' '))
  }
  return joined
}
