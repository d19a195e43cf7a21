import type { Kind } from '@shared/games'
import { mudView } from './mud/view'
import { raceView } from './race/view'
import type { GameView } from './view'

const VIEWS: { [K in Kind]: GameView<K> } = { mud: mudView, race: raceView }

export const viewOf = <K extends Kind>(kind: K): GameView<K> => VIEWS[kind]
