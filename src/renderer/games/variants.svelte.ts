import { CLASSIC, KINDS, type Kind, type RulesOf, type Variant } from '@shared/games'
import { lineUp } from '../state/lineUp.svelte'
import { seated, type Participant } from '../state/seating'

/** A choice of game and rules, which remembers each game's rules when the game is switched. */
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

class Chosen extends VariantChoice {
  /** The line-up as it would appear at the table. It may be empty. */
  get looks(): Participant[] {
    return seated(lineUp.seats)
  }
}

/** What is chosen in set-up, which How to play and the demonstration show too. */
export const chosen = new Chosen()
