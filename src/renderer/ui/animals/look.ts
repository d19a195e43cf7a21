import type { Hat, Token } from '@shared/model/player'
import { SPECIES } from './species'

export type { Pose } from './poses'

/** How a player is drawn. */
export interface Look {
  token: Token | 'former'
  /** Any CSS colour, for the boots and scarf. Each species has its own by default. */
  colour?: string
  /** The fur takes the colour too, which tells two of a species apart. */
  isTinted?: boolean
  hat?: Hat | null
}

export const colourOf = ({ token, colour }: Look): string => colour ?? `var(--${token})`

/** The colours that an animal's shapes are painted in. */
export function coatOf(look: Look): Record<'fur' | 'trim' | 'bib' | 'cloth', string> {
  const { fur, trim, bib } = SPECIES[look.token]
  const colour = colourOf(look)
  // A player's colour is made for text: too dark by day to show mud, and too pale by night.
  const cloth = `oklch(from ${colour} clamp(0.58, l, 0.7) calc(c * 1.2) h)`
  if (!look.isTinted) return { fur, trim, bib, cloth }

  // Mixing opposite hues gives grey, so the hue is the cloth's alone.
  const dyed = (lightness: number, chroma: number) =>
    `oklch(from ${colour} ${lightness} min(${chroma}, c * 1.5) h)`
  return {
    fur: dyed(0.79, 0.11),
    trim: look.token === 'panda' ? dyed(0.42, 0.09) : dyed(0.69, 0.12),
    bib: dyed(0.95, 0.03),
    cloth,
  }
}
