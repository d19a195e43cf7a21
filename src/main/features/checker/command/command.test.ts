import { join } from 'node:path'
import { expect, test } from 'vitest'
import { example } from '../../../testing/games'
import { mudGame } from '../../../testing/students/games'
import { folderOf, RIGHT, WRONG } from '../../../testing/submissions'
import { prepareCheck } from '.'
import { flagsFor, parseCall, pathsOnWindows } from './call'

const check = (...args) => prepareCheck([], args).run()

test.each(JSON.parse(example('programs/expected.json')))(
  '$file is $verdict, with or without --game',
  async ({ file, flags, verdict, line }) => {
    const path = join('fixtures/examples/programs', file)
    for (const given of [flags, flags.filter((flag) => !flag.startsWith('--game'))]) {
      const { status, output } = await check('--json', ...given, path)
      const [entry] = JSON.parse(output)
      expect(entry).toMatchObject({ file: path, verdict })
      expect(entry.faults[0]?.line ?? null).toBe(line)
      expect(flags).toContain(`--game=${entry.game}`)
      expect(status).toBe({ right: 0, wrong: 1, unclear: 2 }[verdict])
    }
  },
)

test.each([
  [{ a: RIGHT, b: example('race.txt'), 'README.md': 'Mine' }, 0],
  [{ a: RIGHT, b: WRONG, c: '' }, 1],
  [{ a: RIGHT, b: 'Hello' }, 2],
  [{ a: RIGHT, b: '' }, 2],
  [{}, 2],
])('the exit status covers every file (%#)', async (files, status) => {
  expect((await check(folderOf(files))).status).toBe(status)
})

test('the text has a line for each file, then what was found, then a summary', async () => {
  const gentle = example('programs/dashes-scores-spoilt.txt')
  const folder = folderOf({ 'ana.txt': RIGHT, 'ben.txt': gentle, 'ben.java': '', 'cy.txt': '' })
  expect((await check(folder)).output.replaceAll(join(folder, '/'), '').split('\n')).toEqual([
    'ana.txt: right',
    'ben.txt: wrong',
    expect.stringMatching(/^ {2}Line 2: \w/),
    '  It would be right with --game=mud --scoring=gentle',
    'cy.txt: unreadable',
    '  This file is empty.',
    '',
    '3 files: 1 right, 1 wrong, 0 unclear, 1 unreadable',
    '1 module or project file was skipped.',
    '',
  ])
})

test('a question is printed with its answers, and a remark is called one', async () => {
  const asking = mudGame({ turn: 'Pot: {score}', end: '{winner} wins' }).text
  const folder = folderOf({ a: asking, b: example('programs/track-behind-zero.txt') })
  const { output, status } = await check('--turns=2', folder)
  expect(output).toMatch(
    /Line 8: What is the 31 after “Pot” meant to be\?\n {4}- The points for this roll\n/,
  )
  expect(output).toMatch(/b: right\n {2}Remark: Line 13: This goes behind space 0.*--answers/s)
  expect(status).toBe(2)
})

test('a right verdict says which rules the output could not show', async () => {
  const { output } = await check('--scoring=gentle', 'fixtures/examples/programs/solo-right.txt')
  expect(output).toMatch(/: right\n.*^ {2}Not seen: The dice are fair$/ms)
})

test("on Windows, wildcards and a quoted folder's last backslash do what was meant", async () => {
  const folder = folderOf({ 'b.txt': RIGHT, 'a.txt': RIGHT, 'a.py': '' })
  const inFolder = (...names) => names.map((name) => join(folder, name))
  expect(inFolder('*.txt', '*.log').flatMap(pathsOnWindows)).toEqual(
    inFolder('a.txt', 'b.txt', '*.log'),
  )
  expect(pathsOnWindows('handed in"')).toEqual(['handed in'])
})

test("a file's name cannot steer the terminal", async () => {
  expect((await check('a\x1b[2J\nb')).output).toMatch(/^a\ufffd\[2J\ufffdb: /)
  expect((await check('--a\x1b[2J', 'b')).complaint).toContain('--a\ufffd[2J')

  const name = 'Zoë\x1b\x7f\x9b2J'
  const { output } = await check('--json', name)
  expect(output).toContain('Zoë\\u001b\\u007f\\u009b2J')
  expect(output).not.toMatch(/[^\P{Cc}\n]/u)
  expect(JSON.parse(output)[0].file).toBe(name)
})

test.each([
  ['--colour a', 'no option --colour'],
  ['--game=ludo a', '--game'],
  ['--dice=0 a', '--dice'],
  ['--dice=1e1 a', '--dice'],
  ['--stuck=2,7 a', '--stuck'],
  ['--stuck=2,2 a', '--stuck'],
  ['--stuck=x a', '--stuck'],
  ['--scoring= a', '--scoring'],
  ['--target=5 a', '--target'],
  ['--finish=last a', '--finish'],
  ['a --spaces', '--spaces needs a value'],
  ['--json=no a', '--json takes no value'],
  ['--target=50 --turns=2 a', '--turns or --target'],
  ['--game=race --dice=3 a', '--dice is not a rule'],
  ['--json', 'Name a file'],
  ['--answers=package.json a', 'isn’t a file of answers'],
  ['--answers=gone.json a', '--answers: There is no such file'],
])('a bad call says what is wrong: %s', async (line, words) => {
  expect(await check(...line.split(' '))).toEqual({
    status: 2,
    complaint: expect.stringContaining(words),
  })
})

test.each([
  '--game=mud --dice=3 --stuck=1,6 --target=50 --scoring=gentle',
  '--game=race --spaces=30 --finish=furthest',
])('rules that fit are offered as the flags that choose them: %s', async (flags) => {
  expect(parseCall([], [...flags.split(' '), 'a']).variants.map(flagsFor)).toEqual([flags])
})

test("Chromium's switches are left alone, and ours count on either side of the command", async () => {
  const after = ['--stuck', '6,1', '--no-sandbox', '--', '--odd.txt']
  expect(parseCall(['--disable-gpu', '--json', '--game=mud'], after)).toMatchObject({
    isJson: true,
    variants: [{ rules: { stuckFaces: [1, 6] } }],
    paths: ['--odd.txt'],
  })
})

test('Python is started only where there is a program to run', () => {
  const needsPython = (files) => prepareCheck([], [folderOf(files)]).needsPython
  expect([{ 'a.txt': RIGHT, 'setup.py': 'pass' }, { 'a.py': 'pass' }].map(needsPython)).toEqual([
    false,
    true,
  ])
})
