import type { Kind } from '@shared/games'
import type { Achievements } from './moments'
import * as mudAchievements from './mud/achievements'
import * as mudOdds from './mud/odds'
import * as mudRules from './mud/rules'
import { transcript as mudTranscript } from './mud/transcript'
import * as raceAchievements from './race/achievements'
import * as raceOdds from './race/odds'
import * as raceRules from './race/rules'
import { transcript as raceTranscript } from './race/transcript'
import type { Odds, Rulebook, Script, Setup } from './rulebook'

export const RULEBOOKS: { [K in Kind]: Rulebook<K> } = { mud: mudRules, race: raceRules }

export const ODDS: { [K in Kind]: Odds<K> } = { mud: mudOdds, race: raceOdds }

export const ACHIEVEMENTS: { [K in Kind]: Achievements<K> } = {
  mud: mudAchievements,
  race: raceAchievements,
}

export const TRANSCRIPTS: { [K in Kind]: (setup: Setup<K>, script: Script<K>) => string[] } = {
  mud: mudTranscript,
  race: raceTranscript,
}
