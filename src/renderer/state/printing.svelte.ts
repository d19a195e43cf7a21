import { untrack } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import type { Kind, Variant } from '@shared/games'
import type { Sheet } from '@shared/model/print'

/** What a sheet is given. Without an `id`, it shows the latest of its kind, or a blank. */
export type SheetProps<K extends Kind = Kind> = Variant<K> & { id?: string }

/** The game and rules on show, and the screen's own sheet if it has one. */
type Offer = SheetProps & { sheet?: Sheet }

const offers = new SvelteSet<Offer>()

/** Tells Print what this component shows, for as long as it is mounted. */
export function offerToPrint(offer: () => Offer | undefined): void {
  $effect(() => {
    // Evaluated here, or the header could evaluate it after the component's data had gone.
    const made = offer()
    if (!made) return
    untrack(() => offers.add(made))
    return () => offers.delete(made)
  })
}

/** Where a screen and a part of it both make an offer, the one with a sheet comes first. */
export function currentOffer(): Offer | undefined {
  const made = [...offers]
  return made.find(({ sheet }) => sheet) ?? made[0]
}
