import type { MenuCommand } from '@shared/bridge/events'
import { t } from '@shared/messages'
import { transfers } from '../screens/transfer/transfers.svelte'
import { bridge, orToast } from '../state/bridge'
import { navigation } from '../state/navigation.svelte'
import { saved } from '../state/saved.svelte'
import { toasts } from '../state/toasts.svelte'
import { gameOnShow } from '../table/gameOnShow'
import { rematch } from '../table/starting'

async function rematchLatest(): Promise<void> {
  const game =
    (await gameOnShow()) ??
    (await orToast(bridge.listGames({ ...saved.scope, limit: 1 })))?.games[0]
  if (game) await rematch(game)
  else toasts.say(t('app.nothingToRematch'))
}

export const COMMANDS: Record<MenuCommand, () => unknown> = {
  newGame: () => navigation.go('play'),
  rematch: rematchLatest,
  knockout: () => navigation.go('knockout'),
  history: () => navigation.go('history'),
  players: () => navigation.go('players'),
  lab: () => navigation.go('lab'),
  check: () => navigation.go('check'),
  settings: () => navigation.go('settings'),
  import: transfers.importFile,
  export: () => transfers.export({}),
  print: () => (navigation.dialog = 'print'),
  howToPlay: () => (navigation.dialog = 'howToPlay'),
  manual: () => navigation.go('help'),
  shortcuts: () => (navigation.dialog = 'shortcuts'),
  about: () => (navigation.dialog = 'about'),
}
