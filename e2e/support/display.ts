import { spawn } from 'node:child_process'
import { once } from 'node:events'

/** Windows that share a display share its focus and clipboard, so each worker after the first has its own. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
export async function ownDisplay({}, use, { parallelIndex }) {
  if (parallelIndex === 0) return use()
  const screen = ['-screen', '0', `${process.env.VIRTUAL_SCREEN}x24`]
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...screen], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  const [number] = await once(server.stdout, 'data')
  process.env.DISPLAY = `:${parseInt(number)}`
  await use()
  server.kill()
}
