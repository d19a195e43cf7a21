import type { Kind } from '@shared/games'
import type { Mode } from './mode'
import * as mud from './mud'
import * as race from './race'

export const MODES: { [K in Kind]: Mode<K> } = { mud, race }
