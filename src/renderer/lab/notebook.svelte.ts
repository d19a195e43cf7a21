import { VariantChoice } from '../games/variants.svelte'
import type { Topic } from './topics'

/** What has been chosen in the Lab. It outlives the screen, so a look elsewhere loses nothing. */
class Notebook {
  readonly choice = new VariantChoice()
  topic = $state.raw<Topic>('experiment')
  seats = $state(2)
}

export const notebook = new Notebook()
