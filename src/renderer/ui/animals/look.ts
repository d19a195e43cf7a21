import type { Hat } from '@shared/hats'
import type { Token } from '@shared/player'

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
