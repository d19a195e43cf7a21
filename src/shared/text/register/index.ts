import { REGISTER_LIMITS } from '../../model/group'
import { layoutOf, type Register } from './layout'
import { namesInRow } from './names'
import { plain, withoutMarkers } from './text'
import { isAdult } from './vocabulary'

export { clashes, namesInRow, ROLES, rolesAfter, shortened, type Role } from './names'

/** Leaves room for titles and headings. */
const MOST_LINES = REGISTER_LIMITS.names + 200
const MOST_CELLS = REGISTER_LIMITS.names * 20

/** Such as "4B", a date or "Page 1 of 2". */
const NUMBERS = /^\p{Nd}{1,2}\p{L}?$|\p{Nd}\P{Nd}+\p{Nd}/u

/** Unticks numbers and teachers, unless the whole register is like that. */
function withoutStrays({ rows, roles }: Register): Register {
  const isStray = (cells: string[]) =>
    namesInRow(cells, roles).every((name) => NUMBERS.test(name) || isAdult(name))
  if (rows.every(({ cells, isPupil }) => !isPupil || isStray(cells))) return { rows, roles }
  return {
    roles,
    rows: rows.map(({ cells, isPupil }) => ({ cells, isPupil: isPupil && !isStray(cells) })),
  }
}

/** Proposes how to read a register from a list or a spreadsheet. Null if it is too long. */
export function readRegister(pasted: string): Register | null {
  if (pasted.length > REGISTER_LIMITS.characters) return null
  const text = withoutMarkers(plain(pasted))
  if (text.split('\n').length > MOST_LINES) return null
  if (text.split(/[\t,;，；、،؛]/, MOST_CELLS).length === MOST_CELLS) return null

  const register = withoutStrays(layoutOf(text))
  const names = register.rows.flatMap(({ cells, isPupil }) =>
    isPupil ? namesInRow(cells, register.roles) : [],
  )
  return names.length > REGISTER_LIMITS.names ? null : register
}
