import { lineUp } from '../state/lineUp.svelte'
import { seated, type Participant } from '../state/seating'
import { VariantChoice } from './variants.svelte'

class Chosen extends VariantChoice {
  /** The line-up as it would appear at the table. It may be empty. */
  get looks(): Participant[] {
    return seated(lineUp.seats)
  }
}

/** What is chosen in set-up, which How to play and the demonstration show too. */
export const chosen = new Chosen()
