export type Cell = string | number | Date | null
export type Row = Cell[]

/** Spreadsheets have no time zones, so a moment is written as its local time. */
export const onTheWallClock = (moment: Date): Date =>
  new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
