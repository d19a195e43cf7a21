/** A flag that sets a rule. The game's own schema says which values are allowed. */
interface Flag {
  rule: string
  read: (text: string) => unknown
  /** The rule that this one stands in for. */
  replaces?: string
}

/** By name, without the dashes. */
export type Flags = Record<string, Flag>
