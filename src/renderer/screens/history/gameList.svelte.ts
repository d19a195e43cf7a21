import { untrack } from 'svelte'
import type { Request } from '@shared/bridge'
import type { UnreadableGame } from '@shared/model/game'
import type { HistoryGame, ShelfGame } from '@shared/model/history'
import { bridge, orToast } from '../../state/bridge'
import { historyView } from '../../state/historyView.svelte'
import { navigation } from '../../state/navigation.svelte'
import { recaps } from '../../state/recaps.svelte'
import { saved } from '../../state/saved.svelte'

const FIRST_PAGE = 20
/** So few that drawing them holds scrolling up for about a frame. */
const LATER_PAGE = 5
const LARGEST_PAGE = 500

interface Loaded {
  /** The request that it answers, as text. */
  asked: string
  rows: (HistoryGame | UnreadableGame)[]
  total: number
  cursor: string | null
}

/** Adds pages to what is loaded, until it has `count` rows or all that there are. */
async function loadUpTo(count: number, request: Request<'listGames'>, loaded?: Loaded) {
  while (!loaded || (loaded.cursor && loaded.rows.length < count)) {
    const rows = loaded?.rows ?? []
    const limit = Math.min(LARGEST_PAGE, count - rows.length)
    const page = await orToast(bridge.listGames({ ...request, cursor: loaded?.cursor, limit }))
    if (!page) break
    // A ranking can shift between pages, while recaps are still arriving.
    const added = [...page.games, ...page.unreadable].filter(
      ({ id }) => !rows.some((row) => row.id === id),
    )
    if (request.sort === 'newest')
      added.sort((a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt))
    loaded = {
      asked: JSON.stringify(request),
      rows: [...rows, ...added],
      total: page.total,
      cursor: page.cursor,
    }
  }
  return loaded
}

/** History's games, as far as they have been scrolled. They are kept while the user visits reviews. */
class GameList {
  loaded = $state.raw<Loaded>()
  scrollTop = 0
  /** The game that was reviewed last, which takes the focus on return. */
  visitedId: string | undefined
  /** The games whose highlights are still to be played, beginning with the one on show. */
  playlist = $state.raw<ShelfGame[]>([])
  /** How many there were to begin with. */
  playlistLength = 0

  readonly filter = $derived({ ...historyView.filter, ...saved.scope })
  readonly #request = $derived({
    ...this.filter,
    before: historyView.listedBefore,
    sort: historyView.sort,
  })
  #latestLoad: Promise<unknown> | undefined

  constructor() {
    // Any other screen may lead to a new game, which belongs at the top.
    addEventListener('hashchange', () => {
      const { screen } = navigation.route
      if (screen !== 'review') this.playlist = []
      if (screen === 'review' || screen === 'history') return
      this.loaded = this.visitedId = this.#latestLoad = undefined
      this.scrollTop = 0
      if (historyView.jumpedTo) historyView.jumpTo()
    })
  }

  /** Call from an effect. Loads again as many games as were shown, whenever they may have changed. */
  refresh(): void {
    void [saved.gamesRevision, saved.players, recaps.revision]
    const request = this.#request
    const loaded = untrack(() => this.loaded)
    const shown = loaded?.asked === JSON.stringify(request) ? loaded.rows.length : 0
    void this.#keep(loadUpTo(Math.max(FIRST_PAGE, shown), request))
  }

  async loadMore(): Promise<void> {
    while (this.#latestLoad) await this.#latestLoad
    const { loaded } = this
    if (loaded?.asked !== JSON.stringify(this.#request)) return
    await this.#keep(loadUpTo(loaded.rows.length + LATER_PAGE, this.#request, loaded))
  }

  #keep(loading: Promise<Loaded | undefined>): Promise<void> {
    const kept: Promise<void> = loading.then((loaded) => {
      if (this.#latestLoad !== kept) return
      this.#latestLoad = undefined
      this.loaded = loaded
    })
    this.#latestLoad = kept
    return kept
  }
}

export const gameList = new GameList()
