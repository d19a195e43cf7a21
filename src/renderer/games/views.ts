import { variantKey, type Kind, type RulesOf } from '@shared/games'
import { mudView } from './mud/view'
import { raceView } from './race/view'
import type { GameView } from './view'

const VIEWS: { [K in Kind]: GameView<K> } = { mud: mudView, race: raceView }

export const viewOf = <K extends Kind>(kind: K): GameView<K> => VIEWS[kind]

/** The name of the ready-made rules that these are, if they are any. */
export function presetName<K extends Kind>(kind: K, rules: RulesOf[K]): string | undefined {
  const key = variantKey({ kind, rules })
  return viewOf(kind)
    .presets()
    .find((preset) => variantKey({ kind, rules: preset.rules }) === key)?.name
}
