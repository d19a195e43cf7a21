// Loaded before a program, this counts each step that changes the disk. At step AT it does HARM:
// it kills the process, fills the disk for good, or fails that one step.
const fs = require('node:fs')
const sqlite = require('node:sqlite')

const { AT, HARM } = process.env
let steps = 0

const failure = (fields) => Object.assign(new Error('Sabotaged'), fields)
const FULL = { code: 'ENOSPC' }
const SQLITE_FULL = { errcode: 13 }

function step(whenFull) {
  steps++
  if (HARM === 'kill' && steps === Number(AT)) process.kill(process.pid, 'SIGKILL')
  if (HARM === 'fault' && steps === Number(AT)) throw failure({ code: 'EIO' })
  if (HARM === 'full disk' && steps >= Number(AT) && whenFull) throw failure(whenFull)
}

function watch(owner, name, whenFull, isStep = () => true) {
  const original = owner[name]
  owner[name] = function (...args) {
    if (isStep.apply(this, args)) step(whenFull)
    return original.apply(this, args)
  }
}

const exists = (path) => fs.existsSync(path)
for (const [owner, ending] of [
  [fs, 'Sync'],
  [fs.promises, ''],
]) {
  watch(owner, `mkdir${ending}`, FULL, (path) => !exists(path))
  watch(owner, `writeFile${ending}`, FULL)
  watch(owner, `rename${ending}`, FULL)
  watch(owner, `rm${ending}`, null, exists)
}
const isOnDisk = (path) => Boolean(path) && exists(require('node:path').dirname(path))
watch(sqlite, 'backup', SQLITE_FULL, (_, path) => isOnDisk(path))
watch(sqlite.DatabaseSync.prototype, 'exec', SQLITE_FULL, function (sql) {
  return sql === 'COMMIT' && exists(this.location() ?? '')
})

process.on('exit', () => fs.writeSync(1, `${JSON.stringify({ steps })}\n`))
