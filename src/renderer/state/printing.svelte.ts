import type { Kind, Variant } from '@shared/games'
import type { Sheet } from '@shared/printing'

/** What a sheet is given. Without an `id`, it shows the latest of its kind, or a blank. */
export type SheetProps<K extends Kind = Kind> = Variant<K> & { id?: string }

/** The game and rules on show, and the screen's own sheet if it has one. */
type Offer = SheetProps & { sheet?: Sheet }

export const printing = $state<{ offer?: () => Offer | undefined }>({})

/** Tells Print what this component shows, for as long as it is mounted. */
export function offerToPrint(offer: () => Offer | undefined): void {
  $effect(() => {
    printing.offer = offer
    return () => {
      if (printing.offer === offer) printing.offer = undefined
    }
  })
}
