import { untrack } from 'svelte'
import { SvelteSet } from 'svelte/reactivity'
import type { Kind, Variant } from '@shared/games'
import type { Plan } from '@shared/model/lab'
import type { Sheet } from '@shared/model/print'
import { navigation } from './navigation.svelte'

/** What a sheet is given. Without an `id`, it shows the latest of its kind, or a blank. */
export type SheetProps<K extends Kind = Kind> = Variant<K> &
  Partial<Pick<Plan, 'question' | 'other'>> & { id?: string }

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

let asked: Offer | undefined

/** Opens Print on this sheet, whatever the screen offers. */
export function openPrint(offer: Offer): void {
  asked = offer
  navigation.dialog = 'print'
}

/** What Print opens on. */
export function takeOffer(): Offer | undefined {
  const offer = asked ?? currentOffer()
  asked = undefined
  return offer
}
