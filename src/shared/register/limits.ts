/** The most that one paste may hold. */
export const REGISTER_LIMITS = { names: 3000, characters: 300_000 }
