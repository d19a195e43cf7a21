import type { Kind } from '@shared/rules'
import type { Mode } from './mode'
import * as mudChances from './mud/chances'
import * as mudRules from './mud/rules'
import * as mudTranscript from './mud/transcript'
import * as raceChances from './race/chances'
import * as raceRules from './race/rules'
import * as raceTranscript from './race/transcript'

export const MODES: { [K in Kind]: Mode<K> } = {
  mud: { ...mudRules, ...mudChances, ...mudTranscript },
  race: { ...raceRules, ...raceChances, ...raceTranscript },
}
