export const MAX_FILE_BYTES = 200_000_000
export const MAX_NESTING = 32
export const MAX_FILE_PLAYERS = 5_000
export const MAX_WORKBOOK_GAMES = 50_000
export const MAX_WORKBOOK_THROWS = 50_000
