import { range } from '@shared/lists'

/** A match's card with the gap around it, in ems. */
const CARD = { width: 11.5, height: 3.75 }

/** The columns that let these cards be largest, and the size of their text in pixels. */
export function largestCards(count: number, width: number, height: number) {
  const layouts = range(count, 1).map((columns) => {
    const rows = Math.ceil(count / columns)
    return { columns, size: Math.min(width / columns / CARD.width, height / rows / CARD.height) }
  })
  return layouts.reduce((best, layout) => (layout.size > best.size ? layout : best))
}
