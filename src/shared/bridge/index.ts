import * as z from 'zod'
import type { Variant } from '../games'
import type { Result } from '../model/result'
import { bin } from './bin'
import { checker } from './checker'
import { classes } from './classes'
import type { AppEvent } from './events'
import { history } from './history'
import { knockout } from './knockout'
import { lab } from './lab'
import { takes, type ReplyOf, type RequestOf } from './method'
import { play } from './play'
import { players } from './players'
import { print } from './print'
import { settings } from './settings'
import { transfer } from './transfer'

export const METHODS = {
  ...bin,
  ...checker,
  ...classes,
  ...history,
  ...knockout,
  ...lab,
  ...play,
  ...players,
  ...print,
  ...settings,
  ...transfer,
  /** Stops the call that was given this id, or with no id every call. */
  cancel: takes(z.object({ taskId: z.string().optional() })).gives(),
}

export type Method = keyof typeof METHODS
export type Request<M extends Method> = RequestOf<(typeof METHODS)[M]>
export type Reply<M extends Method> = ReplyOf<(typeof METHODS)[M]>

/** With a `taskId`, long work reports its progress under that id, and can be cancelled by it. */
type Call<M extends Method, Given = Request<M>> = (
  ...args: Record<string, never> extends Given
    ? [request?: Given, taskId?: string]
    : [request: Given, taskId?: string]
) => Promise<Result<Reply<M>>>

/** `window.mudlark`. The page can hand over a dropped `File`, and never a path. */
export type Bridge<DroppedFile> = {
  [M in Exclude<Method, 'importDropped' | 'checkDropped'>]: Call<M>
} & {
  importDropped: Call<'importDropped', DroppedFile>
  checkDropped: Call<'checkDropped', Variant & { files: DroppedFile[] }>
  zoomFactor: () => number
  onEvent: (listener: (event: AppEvent) => void) => () => void
}
