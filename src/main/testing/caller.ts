// A program that opens a data folder, makes some bridge calls and prints each reply.
import { runJobInWorker } from '../jobs/inWorker'
import { openBridge } from './bridge'

const NOBODY = 65_534

async function main({ folder, calls, unprivileged, isSabotaged }) {
  // Root may write anywhere. Another user may not read the worker's code, so jobs stay here.
  if (unprivileged && process.getuid() === 0) process.setuid(NOBODY)
  const app = await openBridge(
    folder,
    unprivileged || isSabotaged ? {} : { runJob: runJobInWorker },
  )
  for (const [method, request, answer] of calls) {
    app.desktop.answer = answer
    console.log(JSON.stringify(await app.call(method, request)))
  }
  // Closing would add a backup's steps to those under test.
  if (!isSabotaged) await app.close()
}

// Without a listener, passing the file size limit ends the process and does not fail the write.
process.on('SIGXFSZ', () => {})
void main(JSON.parse(process.argv[2]))
