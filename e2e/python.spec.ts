import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { basename, join } from 'node:path'
import electronPath from 'electron'
import { strToU8, zipSync } from 'fflate'
import readExcelFile from 'read-excel-file/node'
import { CLASSIC } from '../src/shared/games'
import { example, examplePath, expect as expectSoon, SANDBOX_FLAGS, test } from './support/app'
import { expectAccessible } from './support/axe'
import { button } from './support/table'

test.use({ isStill: true })

/** Python takes several times as long to start while other journeys keep the cores busy. */
const PATIENCE = 90_000
const expect = expectSoon.configure({ timeout: PATIENCE })
test.describe.configure({ timeout: 5 * PATIENCE })

const SAMPLES = JSON.parse(example('python/expected.json'))
const program = (name) => example(`python/${name}.py`)
const region = (page, name) => page.getByRole('region', { name, exact: true })
const verdictOn = (page) => region(page, 'Report').getByRole('status')
const windowsOf = (app) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)
const run = (app, text, kind = 'mud') =>
  app.call('checkProgram', { kind, rules: CLASSIC[kind], text })

test('mudlark check gives every sample program its answer, with no display or data folder', async ({
  unlaunched: app,
}) => {
  const env = { ...process.env, DISPLAY: undefined, WAYLAND_DISPLAY: undefined }
  const args = [
    ...SANDBOX_FLAGS,
    '.',
    `--user-data-dir=${app.folder}`,
    'check',
    '--json',
    examplePath('python'),
  ]
  const { status, stdout } = spawnSync(electronPath, args, { env, encoding: 'utf8' })
  const entries = new Map(JSON.parse(stdout).map((entry) => [basename(entry.file), entry]))
  for (const { file, ...expected } of SAMPLES) {
    const { verdict, faults, functions } = entries.get(file)
    const named = (result) =>
      functions?.filter((one) => one.result === result).map(({ name }) => name)
    expect(
      { verdict, line: faults[0]?.line, wrong: named('wrong'), unwritten: named('unwritten') },
      file,
    ).toMatchObject(expected)
  }
  expect(entries.get('race-behind-zero.py').remarks.map(({ code }) => code)).toEqual([
    'start',
    'functions',
  ])
  expect(status).toBe(1)
  expect(existsSync(join(app.folder, 'chromium'))).toBe(false)
})

test('a student is told what to do next, each time they save', async ({ app, page }) => {
  const path = join(app.scratch, 'mud.py')
  const save = (text) => writeFileSync(path, text)
  save(program('mud-six-done'))
  await app.menu('check')
  await button(page, 'Check').waitFor()
  expect(await windowsOf(app)).toBe(1)
  await app.drop(path)
  await expect(verdictOn(page)).toContainText('isn’t finished yet')
  await expect(
    page.getByRole('button', { name: /get_display_info Write this next/ }),
  ).toHaveAttribute('aria-current')

  // A function is not blamed for the faulty helper that it calls.
  save(
    program('mud-first-die-only').replace(
      '    found = ""\n',
      '    found = ""\n    if not contains_2s_or_5s(dice):\n        return ""\n',
    ),
  )
  await expect(page.getByRole('heading', { name: '9 of 10 functions work' })).toBeVisible()
  await expect(page.getByRole('definition')).toHaveText([
    'contains_2s_or_5s("12")',
    'True',
    'False',
  ])
  await expect(region(page, 'The lines that ran').locator('mark')).toContainText([
    'for die',
    'if die',
    'return False',
  ])
  await expectAccessible(page)

  save(program('mud-trailing-space'))
  await expect(page.getByRole('definition').locator('mark')).toHaveText('·')
  save(program('mud-right').replace('    display_welcome()', '    display_welcom()'))
  await expect(region(page, 'Your code')).toContainText(
    /Python doesn’t know.*Did you mean: 'display_welcome'/s,
  )
  save(program('mud-right').replace(/ {4}one = two[^]*?== 3\)\n/, '    play_turn(1, first)\n'))
  await expect(verdictOn(page)).toContainText('Now make main play every round')

  save(program('mud-total-not-kept'))
  await expect(region(page, 'The output, line by line')).toContainText('total += score')
  await expectAccessible(page)
  await button(page, 'Watch it at the table').click()
  await expect(page.getByRole('list', { name: 'Scores' })).toContainText('Ana')
  await button(page, 'Back to the code').click()
  await expect(button(page, 'Watch it at the table')).toBeVisible()
  save(program('mud-right'))
  await expect(verdictOn(page)).toContainText('Right')

  // Python is let go once the student has left.
  await app.show('play')
  await expect.poll(() => windowsOf(app)).toBe(1)
})

test('a function may be in a module, or use a name that is set as the program starts', ({
  unlaunched: app,
}) => {
  const [moved] = /^def sum_of_dice_values[^]*?(?=^def )/m.exec(program('mud-right'))
  const source = program('mud-right')
    .replace(moved, 'from helpers import *\n')
    .replace(/(Stuck in the Mud by )[^"]*"/, '$1" + author')
    .replace(
      '    display_welcome()',
      '    global author\n    author = "Ana"\n    display_welcome()',
    )
  expect(source).toContain('" + author')
  const folder = join(app.scratch, 'work')
  mkdirSync(folder)
  writeFileSync(join(folder, 'helpers.py'), moved)
  writeFileSync(join(folder, 'mud.py'), source)
  const { stdout } = spawnSync(electronPath, [...SANDBOX_FLAGS, '.', 'check', '--json', folder])
  expect(JSON.parse(stdout)).toMatchObject([{ verdict: 'right', remarks: [] }])
})

test("a line that is not the exercise's is a remark", async ({ app }) => {
  const { logic } = await run(app, program('mud-right').replace('    display_welcome()\n', ''))
  expect(logic).toMatchObject({ verdict: 'right', remarks: [{ code: 'wording' }] })
})

test('a prompt that is not understood is a question, and a silent draw is a fault', async ({
  app,
  page,
}) => {
  const asking = program('own-mud-no-draw')
    .replace('for lap', 'while input("Shall we? ") != "yes":\n    pass\nfor lap')
    .replace('else:\n    print("Ben', 'elif totals["Ben"] > totals["Ana"]:\n    print("Ben')
  await app.menu('check')
  await page.getByRole('textbox').fill(`${asking}print("Bye")\n`)
  await button(page, 'Check').click()
  await expect(region(page, 'One question')).toContainText('Shall we?')
  await button(page, 'Yes').click()
  await expect(verdictOn(page)).toContainText(
    'a draw between Ana and Ben, but your program doesn’t say so',
  )
})

test('a tutor checks a zip, can stop, and saves a column for each function', async ({
  app,
  page,
}) => {
  const zip = join(app.scratch, 'class.zip')
  const [main, helpers] = program('own-mud-right').split(/(?<=import time\n)/)
  const files = {
    'ana_1_11_mud.py': program('mud-six-done'),
    'ben_2_21_mud.py': `import game\ngame.play()\n`,
    'ben_2_22_game.py': `${main}def play():${helpers.replaceAll('\n', '\n    ')}`,
    'cy_3_31_mud.py': 'import tkinter',
  }
  const zipOf = (files) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])))
  writeFileSync(zip, zipOf(files))
  const rows = page.getByRole('table', { name: 'Students by checks' }).locator('tbody tr')
  await app.menu('check')
  await button(page, 'Check').waitFor()
  await app.drop(zip)
  await expect(rows).toContainText([/ana.*Wrong/s, /ben_2_21.*Right/s, /cy.*Unclear.*tkinter/s])
  await expectAccessible(page)
  await app.choose(join(app.scratch, 'marks.xlsx'))
  await button(page, 'Save spreadsheet').click()
  await page.getByText('Saved as marks.xlsx').waitFor()
  const [{ data }] = await readExcelFile(readFileSync(join(app.scratch, 'marks.xlsx')))
  expect(Object.fromEntries(data[0].map((name, at) => [name, data[1][at]]))).toMatchObject({
    display_welcome: 'Right',
    sum_of_dice_values: 'Not written yet',
  })

  const folder = join(app.scratch, 'slow')
  mkdirSync(folder)
  writeFileSync(join(folder, '0.txt'), example('mud.txt'))
  for (let student = 1; student <= 20; student++)
    writeFileSync(join(folder, `${student}.py`), `sum(range(10 ** 12 + ${student}))`)
  await app.drop(folder)
  await expect(page.getByText('1 of 21')).toBeVisible()
  await button(page, 'Stop').click()
  await expect(page.getByRole('radio', { name: '20 not checked' })).toBeVisible()
  await expect(rows.first()).toContainText('Right')
  await expect.poll(() => windowsOf(app)).toBe(1)
})

test('a program that loops, recurses, floods or eats memory is stopped, and says where', async ({
  app,
}) => {
  const stops = {
    'x = 0\nwhile True:\n    try:\n        while x < 1: pass\n    except:\n        continue': [
      'endless',
      4,
    ],
    'def roll():\n    return roll()\nroll()': ['crash', 2],
    'for turn in range(3):\n    while True:\n        print("Rolling" * 100)': ['endless', 2],
    'dice = []\nwhile True:\n    dice.append("6" * 10 ** 7 + str(len(dice)))': ['memory', 3],
    'while True:\n    open(str(len(__import__("os").listdir())), "wb").write(bytes(10 ** 8))': [
      'memory',
      null,
    ],
    'sum(range(10 ** 12))': ['time', null],
    'open("scores.txt")': ['file', 1],
    'for pause in range(10 ** 7):\n    pass': ['time', 1],
    'import numpy\ndef contains_2s_or_5s(dice):\n    return numpy.any(dice)': ['module', 1],
    'def main():\n    print("Hello")': ['silent', null],
  }
  const found = []
  for (const pair of [0, 2, 4, 6, 8]) {
    const checks = Object.keys(stops)
      .slice(pair, pair + 2)
      .map((text) => run(app, text))
    // Main goes on answering meanwhile.
    expect(await app.call('listPlayers')).toEqual([])
    for (const { logic } of await Promise.all(checks))
      found.push([...logic.faults, ...logic.doubts][0])
  }
  expect(found.map(({ code, line }) => [code, line])).toEqual(Object.values(stops))
})

test("a program reaches no file, network, bridge or other student's run", async ({ app }) => {
  app.expectConsoleError(/Content Security Policy/)
  let visits = 0
  const server = createServer((_, response) => response.end()).on('connection', () => visits++)
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
  const address = `127.0.0.1:${server.address().port}`
  const secret = join(app.scratch, 'secret.txt')
  writeFileSync(secret, 'private')

  // From Python: neither the user's file, nor what an earlier program left.
  const printedBy = async (text) => (await run(app, text)).game.text
  await printedBy('open("/tmp/left", "w").write("x")\nprint("done")')
  const looks = `import io, os, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, 'utf-8')\nprint(os.path.exists(${JSON.stringify(secret)}), os.path.exists("/tmp/left"))`
  expect(await printedBy(looks)).toBe('False False')

  // Python is no boundary, so the rest is tried as a program that had reached JavaScript would.
  async function inWorker(name, action, argument?) {
    const opening = app.electron.waitForEvent('window')
    const running = app.ask('checkProgram', {
      kind: 'mud',
      rules: CLASSIC.mud,
      text: `# ${name}\nsum(range(10 ** 7 * 4))\nimport tkinter`,
    })
    const sandbox = await opening
    expect(
      await sandbox.evaluate(() => [typeof window.mudlark, typeof require, typeof process]),
    ).toEqual(Array(3).fill('undefined'))
    const worker = sandbox.workers()[0] ?? (await sandbox.waitForEvent('worker'))
    const outcome = await worker.evaluate(action, argument)
    await running
    return outcome
  }
  const attempts = await inWorker(
    'first',
    async ([address, secret]) => {
      const opened = (target) =>
        new Promise((resolve, reject) =>
          Object.assign(target, { onopen: resolve, onsuccess: resolve, onerror: reject }),
        )
      await opened(indexedDB.open('left behind'))
      const tries = [
        ...[`http://${address}/`, `file://${secret}`, 'mudlark://app/'].map(
          (url) => () => fetch(url, { mode: 'no-cors' }),
        ),
        () => import(`http://${address}/script.js`),
        () => opened(new WebSocket(`ws://${address}/`)),
        () => opened(new Worker(location.href)),
      ]
      return Promise.all(
        tries.map((one) =>
          Promise.try(one).then(
            () => 'reached',
            () => 'refused',
          ),
        ),
      )
    },
    [address, secret],
  )
  expect(attempts).toEqual(Array(6).fill('refused'))
  expect(await inWorker('second', () => indexedDB.databases())).toEqual([])
  expect(visits).toBe(0)
  server.close()
})
