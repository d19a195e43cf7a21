import { VariantChoice } from '../games/variants.svelte'

export const TOPICS = [
  ['experiment', 'What usually happens?'],
  ['moreDice', 'Do more dice score more?'],
  ['goingFirst', 'Does going first matter?'],
  ['howRare', 'How rare is my score?'],
  ['check', 'Check my program'],
] as const

/** What has been chosen and typed in the Lab. It outlives the screen, so a look elsewhere loses nothing. */
class Notebook {
  readonly choice = new VariantChoice()
  topic = $state<(typeof TOPICS)[number][0]>('experiment')
  seats = $state(2)
  seed = $state<number | null>(null)
  showsExact = $state(false)
  pasted = $state('')
}

export const notebook = new Notebook()
