import { VariantChoice } from './variants.svelte'

/** The game and rules chosen in set-up, which How to play shows too. */
export const chosen = new VariantChoice()
