import { SvelteMap } from 'svelte/reactivity'
import { item } from '@shared/lists'
import { t } from '@shared/messages'
import { REGISTER_LIMITS } from '@shared/model/group'
import type { Player } from '@shared/model/player'
import { distinctNames, freeName, Names } from '@shared/text/names'
import {
  clashes,
  namesInRow,
  readRegister,
  rolesAfter,
  shortened,
  type Role,
} from '@shared/text/register'

export interface Pupil {
  /** Stays the same while other lines of the register are typed. */
  key: string
  /** Its place in the table. */
  row: number
  /** As pasted. */
  full: string
  name: string
  isShortened: boolean
  isLeftOut: boolean
}

type Edit = Partial<Pick<Pupil, 'name' | 'isLeftOut'>>

/** A pasted register, and what has been changed in its preview. */
export class Draft {
  text = $state('')
  /** Keyed by the table's width too, so that a choice does not carry over to a different table. */
  readonly #chosen = new SvelteMap<string, Role>()
  readonly #edits = new SvelteMap<string, Edit>()
  readonly #taken: Names<Player>

  /** `taken` has the players in the class already. */
  constructor(taken: Names<Player>) {
    this.#taken = taken
  }

  /** Null when the text is too long. */
  readonly register = $derived(readRegister(this.text))

  readonly rows = $derived(this.register?.rows ?? [])
  readonly roles: Role[] = $derived.by(() => {
    const proposed = this.register?.roles ?? []
    const chosen = proposed.map((_, column) => this.#chosen.get(`${proposed.length} ${column}`))
    return rolesAfter(proposed, chosen)
  })

  choose(column: number, role: Role): void {
    this.#chosen.set(`${this.roles.length} ${column}`, role)
  }

  readonly #asRead: Pupil[] = $derived.by(() => {
    const found = this.rows.flatMap(({ cells, isPupil }, row) =>
      namesInRow(cells, this.roles).map((full) => ({ row, full, isLeftOut: !isPupil })),
    )
    const times: Record<string, number> = Object.create(null)
    return shortened(found.map(({ full }) => full)).map((name, place) => {
      const { row, full, isLeftOut } = item(found, place)
      times[full] = (times[full] ?? 0) + 1
      return {
        key: `${times[full]} ${full}`,
        row,
        full,
        name,
        isShortened: name !== full,
        isLeftOut,
      }
    })
  })

  readonly pupils = $derived(
    this.#asRead.map((pupil) => ({ ...pupil, ...this.#edits.get(pupil.key) })),
  )
  readonly #joining = $derived(
    this.pupils.filter(({ name, isLeftOut }) => !isLeftOut && name.trim() !== ''),
  )
  readonly names = $derived(this.#joining.map(({ name }) => name.trim()))
  readonly namesakes: Pupil[] = $derived.by(() =>
    clashes(this.names, this.#taken).map((place) => item(this.#joining, place)),
  )

  /** A reason not to save that main could not detect from the names alone. */
  get refusal() {
    if (this.register) return undefined
    return { ok: false, message: t('register.tooLong', REGISTER_LIMITS) } as const
  }

  isTaken = ({ name }: Pupil): boolean => this.#taken.has(name.trim())

  edit({ key }: Pupil, edit: Edit): void {
    this.#edits.set(key, { ...this.#edits.get(key), ...edit })
  }

  leaveOutTaken(): void {
    for (const pupil of this.namesakes.filter(this.isTaken)) this.edit(pupil, { isLeftOut: true })
  }

  /** Numbers duplicate names. The first keeps theirs, unless the class already has it. */
  numberNamesakes(): void {
    const listed = new Names(this.names.map((name) => ({ name })))
    const used = { has: (name: string) => listed.has(name) || this.#taken.has(name) }
    const namesakes = this.namesakes.map((pupil) => ({ ...pupil, name: pupil.name.trim() }))
    const keeping = distinctNames(namesakes.filter((pupil) => !this.isTaken(pupil)))
    for (const pupil of namesakes.filter((pupil) => !keeping.includes(pupil))) {
      const name = freeName(pupil.name, used)
      listed.add({ name })
      this.edit(pupil, { name })
    }
  }
}
