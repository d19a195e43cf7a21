import type { Kind } from '@shared/games'
import { mud } from './mud'
import { race } from './race'
import type { Reader } from './reader'

export const READERS: { [K in Kind]: Reader<K> } = { mud, race }
