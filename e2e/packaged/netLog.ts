import { readFileSync } from 'node:fs'

interface NetLog {
  constants: { logEventTypes: Record<string, number> }
  events: { type: number; params?: object }[]
}

/** A request, a name look-up or a socket. The app's own scheme causes none of them. */
const TRAFFIC = ['REQUEST_ALIVE', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_CONNECT']

/** What a file from Chromium's `--log-net-log` shows of any use of the network. */
export function trafficIn(file: string): string[] {
  const { constants, events }: NetLog = JSON.parse(readFileSync(file, 'utf8'))
  return TRAFFIC.flatMap((name) => {
    const wanted = constants.logEventTypes[name]
    if (wanted === undefined) throw new Error(`Chromium no longer logs ${name}`)
    return events
      .filter(({ type }) => type === wanted)
      .map(({ params }) => `${name} ${JSON.stringify(params ?? {})}`)
  })
}
