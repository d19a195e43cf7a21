import { variantKey, type Kind, type RulesOf } from '@shared/games'
import { viewOf } from './views'

/** The name of the ready-made rules that these are, if they are any. */
export function presetName<K extends Kind>(kind: K, rules: RulesOf[K]): string | undefined {
  const key = variantKey({ kind, rules })
  return viewOf(kind)
    .presets()
    .find((preset) => variantKey({ kind, rules: preset.rules }) === key)?.name
}
