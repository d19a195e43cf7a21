import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

test.skipIf(process.platform === 'win32')(
  "through a link, macOS's command starts the app by its real path, and ends as it does",
  () => {
    const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'mudlark Zoë’s $HOME-')))
    onTestFinished(() => fs.rmSync(folder, { recursive: true }))
    const [script, app] = [join(folder, 'Resources/bin/mudlark'), join(folder, 'MacOS/Mudlark')]
    fs.cpSync('build/packaging/mac/mudlark', script)
    fs.mkdirSync(join(folder, 'MacOS'))
    fs.writeFileSync(app, '#!/bin/sh\nprintf "%s|" "$0" "$@"; exit 2', { mode: 0o755 })
    fs.symlinkSync(script, join(folder, 'link'))

    const ending = spawnSync(join(folder, 'link'), ['check', 'a *'], { encoding: 'utf8' })
    expect(ending).toMatchObject({ status: 2, stdout: `${app}|check|a *|` })
  },
)
