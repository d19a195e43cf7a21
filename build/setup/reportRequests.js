// Loaded into Electron's installer, which says only "fetch failed" and drops the reason.
import { subscribe } from 'node:diagnostics_channel'

subscribe('undici:request:error', (message) => {
  const { request, error } = /** @type {{ request: { origin: string }, error: Error }} */ (message)
  // A host with several addresses has an error for each, and no message of its own.
  const reasons = error instanceof AggregateError ? error.errors : [error]
  console.error(`The request to ${request.origin} failed. ${reasons.join(' ')}`)
})
