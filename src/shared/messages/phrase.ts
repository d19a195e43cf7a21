import type { Arguments as ArgumentsWith } from './compiled/arguments'

export type Arguments = ArgumentsWith<Text>

export type MessageId = keyof Arguments

/** A message with its values, as data. It can cross threads, and is worded where it is shown. */
export interface Phrase {
  id: MessageId
  values: Record<string, Text | Date | boolean>
}

/** What can stand in a sentence. A bare number is written with no grouping, as a line's is. */
export type Text = string | number | Phrase | { allOf: Text[] } | { anyOf: Text[] }

export const phrase = <Id extends MessageId>(id: Id, ...[values]: Arguments[Id]): Phrase => ({
  id,
  values: values ?? {},
})
