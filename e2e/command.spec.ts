import { spawnSync } from 'node:child_process'
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import electronPath from 'electron'
import { example, expect, SANDBOX_FLAGS, test } from './support/app'

test.use({ isStill: true })

const FILES = 300

test('mudlark check needs no display or data folder, and works beside the open app', async ({
  app,
}) => {
  const folder = join(app.scratch, 'class')
  mkdirSync(folder)
  for (let student = 1; student <= FILES; student++)
    writeFileSync(join(folder, `${student}.txt`), example('programs/dashes-no-reset.txt'))

  const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined }
  function run(program, ...args) {
    const ending = spawnSync(program, args, { env, encoding: 'utf8' })
    // On Windows, Electron prints a line end before anything else.
    return { ...ending, stdout: ending.stdout.trimStart() }
  }

  const open = `--user-data-dir=${app.folder}`
  const { status, stdout } = run(
    electronPath,
    ...SANDBOX_FLAGS,
    '.',
    open,
    'check',
    '--json',
    folder,
  )
  expect(status).toBe(1)
  // This is several times what a pipe holds.
  expect(JSON.parse(stdout).map(({ faults }) => faults[0].line)).toEqual(Array(FILES).fill(16))

  const unused = join(app.scratch, 'unused')
  const fromNpm = (...args) =>
    run(process.execPath, 'build/launch.js', `--user-data-dir=${unused}`, 'check', ...args)
  expect(fromNpm('fixtures/examples/race.txt')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^fixtures\/examples\/race.txt: right\n/),
  })
  expect(fromNpm('--dice=0', folder)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('--dice'),
  })
  // Electron makes a folder that the switch names before any of the app runs.
  expect(readdirSync(unused)).toEqual([])
})
