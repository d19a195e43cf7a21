import type { Method, Replies, Request } from '@shared/contract'
import type { RunJob } from '../jobs/catalogue'
import type { Desktop } from '../shell/services'
import type { DataFolder } from '../storage/dataFolder'

export interface Context extends DataFolder {
  desktop: Desktop
  runJob: RunJob
}

export type Handlers = { [M in Method]: (request: Request<M>) => Replies[M] | Promise<Replies[M]> }
