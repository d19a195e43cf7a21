import * as z from 'zod'
import * as is from '../model/schemas'

/** A bridge method: the schema that main holds its request to, and the type of its reply. */
export interface Declared<Request = unknown, Reply = unknown> {
  request: z.ZodType<Request>
  /** Never set. It only carries the type. */
  reply?: Reply
}

export type RequestOf<M> = M extends Declared<infer Request> ? Request : never
export type ReplyOf<M> = M extends Declared<unknown, infer Reply> ? Reply : never

/** Declares a method, as in `takes(aGame).gives<Luck>()`. One that has nothing to say gives null. */
export const takes = <Request>(request: z.ZodType<Request>) => ({
  gives: <Reply = null>(): Declared<Request, Reply> => ({ request }),
})

export const nothing = z.object({})
export const aGame = z.object({ gameId: is.id })
export const aPlayer = z.object({ playerId: is.id })
export const aGroup = z.object({ groupId: is.id })

/** The name of the file that was saved, or null if the user cancelled. */
export type SavedAs = string | null

export const fileName = z.string().max(200)
