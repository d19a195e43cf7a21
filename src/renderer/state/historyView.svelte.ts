import type { GameFilter } from '@shared/model/game'
import { navigation } from './navigation.svelte'
import { saved } from './saved.svelte'

/** The filter as its fields hold it: dates are local days, and both ends are included. */
type Fields = Pick<GameFilter, 'kind' | 'playerId' | 'finished'> & {
  firstDay?: string
  lastDay?: string
}

function midnight(day: string | undefined, daysLater = 0): string | undefined {
  const [year = 0, month = 1, date = 1] = day?.split('-').map(Number) ?? []
  // A year is typed digit by digit, and passes through 2, 20 and 202.
  if (year < 1000 || year > 9998) return undefined
  return new Date(year, month - 1, date + daysLater).toISOString()
}

/** History's filters and page, which are kept while the user visits a review. */
class HistoryView {
  #fields = $state.raw<Fields>({})
  #place = $state.raw<{ groupId?: string; cursors: string[] }>({ cursors: [] })

  constructor() {
    // Any other screen may lead to a new game, which belongs on the first page.
    addEventListener('hashchange', () => {
      if (!['history', 'review'].includes(navigation.route.screen)) this.cursors = []
    })
  }

  /** The cursor of each page after the first, up to the one on show. Another group starts afresh. */
  get cursors(): string[] {
    return this.#place.groupId === saved.groupId ? this.#place.cursors : []
  }

  set cursors(cursors: string[]) {
    this.#place = { groupId: saved.groupId, cursors }
  }

  get fields(): Fields {
    return { ...this.#fields, playerId: saved.currentId(this.#fields.playerId) }
  }

  get filter(): GameFilter {
    const { firstDay, lastDay, ...rest } = this.fields
    return { ...rest, from: midnight(firstDay), before: midnight(lastDay, 1) }
  }

  get isFiltered(): boolean {
    return Object.values(this.filter).some((value) => value !== undefined)
  }

  reset(fields: Fields = {}): void {
    this.#fields = fields
    this.cursors = []
  }

  change(changes: Fields): void {
    this.reset({ ...this.fields, ...changes })
  }
}

export const historyView = new HistoryView()
