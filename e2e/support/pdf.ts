import { readFileSync } from 'node:fs'

/** What can be read of one of Chromium's PDFs without unpacking it. */
export function readPdf(path) {
  const text = readFileSync(path, 'latin1')
  const all = (pattern) => [...text.matchAll(pattern)].map(([, found]) => found)
  const widths = all(/\/MediaBox \[0 0 (\d+)/g)
  const [height] = all(/\/MediaBox \[0 0 \S+ (\d+)/g)
  return {
    pages: widths.length,
    paper: { 595: 'A4', 612: 'Letter' }[widths[0]],
    isLandscape: Number(widths[0]) > Number(height),
    /** The document's title, and then the headings of its outline. */
    titles: all(/\/Title \((.*)\)/g),
    isTagged: text.includes('/StructTreeRoot'),
    hasText: text.includes('/ToUnicode'),
    isWhole: text.trimEnd().endsWith('%%EOF'),
  }
}
