/** The changes that a request really makes: a field sent as undefined changes nothing. */
export const given = <T extends object>(changes: T): T =>
  Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)) as T
