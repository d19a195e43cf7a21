export const HATS = [
  'party',
  'flower',
  'pirate',
  'wizard',
  'topHat',
  'sunHat',
  'propeller',
] as const
export type Hat = (typeof HATS)[number]
