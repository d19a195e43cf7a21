import { createHash } from 'node:crypto'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT, run } from './commands.js'

const STAMP = join(ROOT, 'node_modules', '.lockfile-hash')

export function ensureDependencies() {
  const lockfile = readFileSync(join(ROOT, 'package-lock.json'))
  const hash = createHash('sha256').update(lockfile).digest('hex')
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return

  console.log('Installing dependencies…')
  // Some packages ask for Node 22 and warn on 20. They only ever run on Electron's own Node.
  run(npm('ci', '--include=dev', '--ignore-scripts', '--loglevel=error'))
  writeFileSync(STAMP, hash)
}
