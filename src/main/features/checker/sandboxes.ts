import { hash } from 'node:crypto'
import { LRUCache } from 'lru-cache'
import type { RunPython } from '@shared/model/python'
import type { Work } from '../../work'

/** Milliseconds, and characters. */
const KEPT = { ttl: 600_000, maxSize: 30_000_000 }

/** Lends sandboxes to pieces of work, and closes them when the work ends or is cancelled. */
export function lendingSandboxes(run: RunPython) {
  // A run is the same every time, so an answer, or a look at one report, need not start Python again.
  const replies = new LRUCache<string, string>({
    ...KEPT,
    ttlAutopurge: true,
    sizeCalculation: ({ length }) => length,
  })

  return async function withPython<T>(work: Work, job: (work: Work) => Promise<T>): Promise<T> {
    const opened = new Set<string>()
    const closeAll = () => opened.forEach((sandbox) => void run(sandbox, null))

    const runPython: RunPython = async (sandbox, request) => {
      if (!request) return opened.delete(sandbox) ? run(sandbox, null) : ''
      work.signal.throwIfAborted()
      const key = hash('sha256', JSON.stringify(request))
      const known = replies.get(key)
      if (known) return known
      opened.add(sandbox)
      const reply = await run(sandbox, request)
      work.signal.throwIfAborted()
      if (reply && !reply.startsWith('{"lost"')) replies.set(key, reply)
      return reply
    }

    work.signal.addEventListener('abort', closeAll)
    try {
      return await job({ ...work, runPython })
    } finally {
      work.signal.removeEventListener('abort', closeAll)
      closeAll()
    }
  }
}
