import type { GameFilter, Sort } from '@shared/model/history'
import { saved } from './saved.svelte'

/** The filter as its fields hold it: dates are local days, and both ends are included. */
type Fields = Omit<GameFilter, 'groupId' | 'from' | 'before'> & {
  firstDay?: string
  lastDay?: string
}

function midnight(day: string | undefined, daysLater = 0): string | undefined {
  const [year = 0, month = 1, date = 1] = day?.split('-').map(Number) ?? []
  // A year is typed digit by digit, and passes through 2, 20 and 202.
  if (year < 1000 || year > 9998) return undefined
  return new Date(year, month - 1, date + daysLater).toISOString()
}

/** What has been chosen in History. It is kept when the user leaves the screen. */
class HistoryView {
  #fields = $state.raw<Fields>({})
  sort = $state<Sort>('newest')
  /** The day that the calendar has jumped to. The list starts there, and nothing else is narrowed. Another class has none. */
  #firstListed = $derived.by((): string | undefined => void saved.groupId)
  /** How many days back "Who wins more?" counts. Without it, all time. */
  days = $state<number>()

  get fields(): Fields {
    const { playerId, rivalId, winnerId } = this.#fields
    const [one, other] = [saved.currentId(playerId), saved.currentId(rivalId)]
    return {
      ...this.#fields,
      playerId: one,
      rivalId: other === one ? undefined : other,
      winnerId: saved.currentId(winnerId),
    }
  }

  get filter(): GameFilter {
    const { firstDay, lastDay, text, ...rest } = this.fields
    return {
      ...rest,
      text: text?.trim() || undefined,
      from: midnight(firstDay),
      before: midnight(lastDay, 1),
    }
  }

  get jumpedTo(): string | undefined {
    return this.sort === 'newest' ? this.#firstListed : undefined
  }

  /** The end of what the list shows. */
  get listedBefore(): string | undefined {
    const ends = [this.filter.before, midnight(this.jumpedTo, 1)]
    return ends.filter((end) => end !== undefined).sort()[0]
  }

  get isFiltered(): boolean {
    return Object.values(this.filter).some((value) => value !== undefined)
  }

  /** The one or two players whose games are shown. */
  get playerIds(): string[] {
    const { playerId, rivalId } = this.fields
    return [playerId, rivalId].filter((id) => id !== undefined)
  }

  /** A third player takes the place of the second. */
  togglePlayer(id: string): void {
    const ids = this.playerIds
    const [playerId, rivalId] = ids.includes(id)
      ? ids.filter((one) => one !== id)
      : [...ids.slice(0, 1), id]
    this.change({ playerId, rivalId })
  }

  /** Without a day, it goes back to the newest games. */
  jumpTo(day?: string): void {
    this.sort = 'newest'
    this.#firstListed = day
  }

  reset(fields: Fields = {}): void {
    this.#fields = fields
    this.#firstListed = undefined
  }

  change(changes: Fields): void {
    this.reset({ ...this.fields, ...changes })
  }
}

export const historyView = new HistoryView()
