const SCREENS = [
  'play',
  'game',
  'demo',
  'knockout',
  'history',
  'deleted',
  'review',
  'players',
  'player',
  'meadow',
  'standings',
  'records',
  'lab',
  'check',
  'settings',
  'help',
] as const
export type Screen = (typeof SCREENS)[number]

export const link = (screen: Screen, id?: string): string =>
  `#/${screen}${id === undefined ? '' : `/${encodeURIComponent(id)}`}`

/** A review that opens after `at` inputs. */
export const linkToThrow = (gameId: string, at: number): string => `${link('review', gameId)}/${at}`

function readAddress(): { screen: Screen; id: string; at: number | null } {
  const [, name, id = '', at = ''] = location.hash.split('/')
  return {
    screen: SCREENS.find((screen) => screen === name) ?? 'play',
    id: decodeURIComponent(id),
    at: /^\d+$/.test(at) ? Number(at) : null,
  }
}

/** The screen is kept in the address, so that a reload after a crash returns to it. */
class Navigation {
  route = $state.raw(readAddress())
  dialog = $state<'howToPlay' | 'print' | 'shortcuts' | 'about' | null>(null)
  #hash = location.hash

  constructor() {
    addEventListener('hashchange', () => this.#follow())
  }

  /** Leaves at once: `hashchange` comes later, and a screen that was still loading could act first. */
  go(screen: Screen, id?: string): void {
    location.hash = link(screen, id)
    this.#follow()
  }

  #follow(): void {
    if (this.#hash === location.hash) return
    this.#hash = location.hash
    this.route = readAddress()
  }
}

export const navigation = new Navigation()
