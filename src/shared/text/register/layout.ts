// Lays a register out as rows and columns, from a table or from a list.
import { item } from '../../lists'
import { filled } from './cells'
import { headerOf, separatorsOf } from './header'
import { asList } from './list'
import type { Role } from './names'
import { pupilTest, rolesIn, rolesUnder } from './table'
import { rowsOf } from './text'

export interface Register {
  rows: { cells: string[]; isPupil: boolean }[]
  /** One for each column. */
  roles: Role[]
}

/** `text` is plain, and has no list markers. */
export function layoutOf(text: string): Register {
  const separators = separatorsOf(text)
  const all = rowsOf(text, separators)
  const { headings, isAside } = headerOf(all)
  const body = all.filter((row, at) => !isAside(row, at))

  const roles = headings ? rolesUnder(headings, body) : rolesIn(body, text)
  if (roles) {
    const isPupil = pupilTest(body, roles)
    return {
      rows: all.map((cells, at) => ({ cells, isPupil: !isAside(cells, at) && isPupil(cells) })),
      roles,
    }
  }

  const isByCell = separators !== ',' || body.flat().some((cell) => cell.includes(','))
  const linesOf = (row: string[]) => (isByCell ? filled(row) : [row.join()])
  const isQuoted = separators === ',' && isByCell
  const lines = body.flatMap(linesOf)
  const list = isQuoted
    ? { table: lines.map((line) => [[line]]), roles: ['whole' as const] }
    : asList(lines)
  let next = 0
  const rows = all.flatMap((row, at): Register['rows'] =>
    isAside(row, at)
      ? [{ cells: [filled(row).join(' ')], isPupil: false }]
      : linesOf(row).flatMap(() =>
          item(list.table, next++).map((cells) => ({ cells, isPupil: true })),
        ),
  )
  return { rows, roles: list.roles.length > 0 ? list.roles : ['whole'] }
}
