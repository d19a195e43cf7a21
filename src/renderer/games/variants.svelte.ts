import { CLASSIC, KINDS, type Kind, type RulesOf, type Variant } from '@shared/games'

/** A choice of game that keeps each game's rules while another is looked at. */
export class VariantChoice {
  kind = $state<Kind>(KINDS[0])
  #rulesByKind = $state.raw<RulesOf>(CLASSIC)

  get rules(): RulesOf[Kind] {
    return this.#rulesByKind[this.kind]
  }

  set rules(rules: RulesOf[Kind]) {
    this.#rulesByKind = { ...this.#rulesByKind, [this.kind]: rules }
  }

  get variant(): Variant {
    return { kind: this.kind, rules: this.rules } as Variant
  }
}
