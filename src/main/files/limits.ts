export const MAX_FILE_BYTES = 200_000_000
export const MAX_NESTING = 32
export const MAX_FILE_PLAYERS = 5_000
