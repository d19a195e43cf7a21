import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { ensureSandbox, sandboxAdvice } from './sandbox.js'

const NEEDS_NO_SANDBOX = '[ "$1" = --no-sandbox ] || { echo No usable sandbox >&2; exit 133; }'

/** No test can change what the kernel allows, so a script plays Electron. */
function electronIn(name, script) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'mudlark-')))
  onTestFinished(() => rmSync(scratch, { recursive: true }))
  const [binary, helper] = ['electron', 'chrome-sandbox'].map((file) => join(scratch, name, file))
  mkdirSync(join(scratch, name))
  writeFileSync(binary, `#!/bin/sh\n${script}\n`, { mode: 0o755 })
  writeFileSync(helper, '')
  return { binary, helper }
}

describe.runIf(process.platform === 'linux')('the sandbox', () => {
  test('is not blamed when Electron starts, or fails without it too', () => {
    expect(sandboxAdvice(electronIn('dist', 'exit 0').binary)).toBeNull()
    expect(sandboxAdvice(electronIn('dist', 'exit 127').binary)).toBeNull()
  })

  test("that cannot start gets Chromium's reason, and a command that a shell reads rightly", () => {
    const { binary, helper } = electronIn("Zoë's-$HOME", NEEDS_NO_SANDBOX)
    const advice = sandboxAdvice(binary)
    expect(advice).toContain('No usable sandbox')
    const echoed = `sudo() { echo "$@"; }; ${advice.split('\n').at(-1)}`
    expect(execFileSync('sh', ['-c', echoed], { encoding: 'utf8' })).toBe(
      `chown root ${helper}\nchmod 4755 ${helper}\n`,
    )
  })

  test('is not asked of mudlark check', () => {
    const { binary } = electronIn('dist', NEEDS_NO_SANDBOX)
    expect(ensureSandbox(binary, ['--lang=en', 'check', 'ana.txt'])).toEqual(['--no-sandbox'])
  })

  test('gets another command where its helper could not run', () => {
    expect(sandboxAdvice(electronIn('my games', NEEDS_NO_SANDBOX).binary)).toContain('sudo sysctl')
  })
})
