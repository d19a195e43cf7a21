import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

/** The exit status of a script that makes `call`, in which `file` holds `code`. */
function statusOf(call, code = '') {
  const folder = mkdtempSync(join(tmpdir(), 'mudlark 100% & more-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const file = join(folder, 'code.js')
  writeFileSync(file, code)
  const script = `const file = process.argv[1]
    import('${new URL('commands.js', import.meta.url)}').then(({ run, runTogether, tool }) => ${call})`
  return spawnSync(process.execPath, ['-e', script, file], { stdio: 'ignore' }).status
}

const CHECK = "tool('prettier', '--check', file)"

test.each([`run(${CHECK})`, `runTogether(tool('typescript:tsc', '--version'), ${CHECK})`])(
  '%s starts the tool, and ends as it does',
  (call) => {
    expect(statusOf(call, 'tidy();\n')).toBe(0)
    expect(statusOf(call, 'untidy( )')).toBe(1)
  },
)

test.each([
  "run(['no-such-program'])",
  "runTogether(['no-such-program'])",
  "run(tool('no-such-package'))",
  "run(tool('typescript:no-such-command'))",
])('%s fails, as it ran nothing', (call) => {
  expect(statusOf(call)).toBe(1)
})
