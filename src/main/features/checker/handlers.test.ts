import { rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join, normalize } from 'node:path'
import { expect, test } from 'vitest'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { BATCH_LIMITS } from '@shared/model/checker'
import { openApp, refusal, tempFolder } from '../../testing/app'
import { example } from '../../testing/games'
import { usePrograms } from '../../testing/programs'
import { folderOf, RIGHT, WRONG } from '../../testing/submissions'
import { mudGame } from '../../testing/students/games'
import { prepareCheck } from './command'
import { linesOf } from '../../testing/students/outcome'

const { callInChild } = usePrograms()
const MUD = { kind: 'mud', rules: CLASSIC.mud }
const GENTLE = { kind: 'mud', rules: { ...CLASSIC.mud, scoring: 'gentle' } }

const drop = async (...paths) => (await openApp()).ask('checkDropped', { ...MUD, paths })
const verdicts = ({ files }) => files.map(({ name, verdict }) => [name, verdict])

test.each([
  [RIGHT, 'right', { result: 'same' }],
  [
    RIGHT.replace('so far', 'so Far'),
    'right',
    { result: 'differs', marks: { found: [{ start: 11, end: 12 }] } },
  ],
  [
    RIGHT.replace('3 6 2 4 5', '3 6 2 4 7'),
    expect.not.stringMatching('right'),
    { result: 'unread' },
  ],
  ['3 6 2 4 5', 'unclear', { result: 'inputs' }],
  ['1\n'.repeat(2000), 'unclear', { result: 'inputs' }],
  ['\u0301 ***', 'unclear', { result: 'unread' }],
])('logic and wording are judged apart (%#)', async (text, verdict, wording) => {
  const app = await openApp()
  expect(await app.ask('checkOutput', { ...MUD, text })).toMatchObject({
    logic: { verdict },
    wording,
  })
})

test('a paste of too much, or of nothing, is refused', async () => {
  const app = await openApp()
  const check = (text) => app.call('checkOutput', { ...MUD, text })
  expect(await check('é'.repeat(500_001))).toEqual(refusal('too-large', 'more than 1 MB'))
  expect(await check(' \n')).toEqual(refusal('bad-request', 'Paste some'))
})

test('a run of accents is cut short before anything normalises it', () => {
  const [{ text }] = linesOf(`e${'\u0301\u200b\u0323'.repeat(100_000)}!`)
  expect(text).toBe(`e${'\u0301\u0323'.repeat(15)}!`)
})

test('every check runs in a real worker thread', async () => {
  const paste = { ...MUD, seats: 2, text: WRONG }
  const replies = await callInChild(tempFolder(), [
    ['checkOutput', paste],
    ['checkDropped', { ...MUD, paths: [folderOf({ 'ben.txt': WRONG })] }],
  ])
  const wrong = {
    verdict: 'wrong',
    faults: [{ line: 16, message: expect.stringContaining('Each turn starts from 0') }],
  }
  expect(replies.map(({ value }) => value.logic ?? value.files[0])).toMatchObject([wrong, wrong])
})

test("a tutor's folder gives a row for each output, in natural order", async () => {
  const folder = folderOf({
    'student10/run.log': WRONG,
    'student2/Mud.java': 'print("hello")',
    'student2/README.md': 'My game',
    'student2/runs/output': RIGHT,
    'student2/__pycache__/mud.pyc': '\0',
    'student3/src/Mud.java': 'print("hello")',
    'Zoe.txt': RIGHT,
    '.DS_Store': '\0',
    '.git/HEAD': 'ref',
    '~$report.docx': '\0',
  })
  symlinkSync(folder, join(folder, 'student2', 'loop'), 'junction')
  const batch = await drop(folder)
  expect(verdicts(batch)).toEqual([
    [normalize('student2/runs/output'), 'right'],
    ['student3', 'unreadable'],
    [normalize('student10/run.log'), 'wrong'],
    ['Zoe.txt', 'right'],
  ])
  expect(batch.passedOver).toEqual(
    ['student2/Mud.java', 'student2/README.md', 'student3/src/Mud.java'].map(normalize),
  )
})

test.each([
  ['ana.txt', '', 'empty'],
  ['ana.txt', RIGHT.repeat(1000), 'over 1 MB'],
  ['ana.docx', 'PK\x03\x04\0\0', 'not plain text'],
  ['ana.rtf', `{\\rtf1 ${RIGHT}}`, 'not plain text'],
  ['Ana.java', 'class Ana {}', 'runs only Python'],
  ['gone.txt', null, 'no such file'],
])('%s says why it cannot be read, and stops no other (%#)', async (name, contents, words) => {
  const folder = folderOf({ ...(contents !== null && { [name]: contents }), 'ben.txt': RIGHT })
  expect((await drop(join(folder, name), join(folder, 'ben.txt'))).files).toMatchObject([
    { name, verdict: 'unreadable', problem: expect.stringContaining(words) },
    { name: 'ben.txt', verdict: 'right', wording: 'same' },
  ])
})

test('the encodings that Windows saves in change no verdict', async () => {
  const text = WRONG.replaceAll('Ana', 'Zoë').replaceAll('\n', '\r\n')
  const utf16 = () => Buffer.from(`\uFEFF${text}`, 'utf16le')
  const { files } = await drop(
    folderOf({
      a: `\uFEFF${text}`,
      b: utf16(),
      c: utf16().swap16(),
      d: Buffer.from(text, 'latin1'),
    }),
  )
  expect(files.map(({ faults }) => faults.map(({ line }) => line))).toEqual(Array(4).fill([16]))
})

test('a stray NUL in a file is passed over, as it is in a paste', async () => {
  const { files } = await drop(folderOf({ a: RIGHT.replace('so far', 'so\0 far') }))
  expect(files).toMatchObject([{ verdict: 'right', wording: 'same' }])
})

test('names that are lost with their encoding are said to be, and are not guessed', async () => {
  const inCodePage = example('mud.txt')
    .replaceAll('Olivia', '\xce\xeb\xff')
    .replaceAll('Ned', '\xcc\xe0\xea\xf1')
  const { files } = await drop(folderOf({ a: Buffer.from(inCodePage, 'latin1') }))
  expect(files).toMatchObject([
    { verdict: 'unclear', questions: [], doubts: [{ message: expect.stringContaining('UTF-8') }] },
  ])
})

test('every file of the other game is counted, right or wrong', async () => {
  const samples = JSON.parse(example('programs/expected.json'))
  const { files } = await drop(
    folderOf(Object.fromEntries(samples.map(({ file }) => [file, example(`programs/${file}`)]))),
  )
  const races = samples.filter(({ flags }) => flags.includes('--game=race')).map(({ file }) => file)
  expect(
    files
      .filter(({ otherGame }) => otherGame === 'race')
      .map(({ name }) => name)
      .sort(),
  ).toEqual(races.sort())
})

test('one answer serves every file with the same template, here and in the command', async () => {
  const app = await openApp()
  const banked = (names, roll) =>
    mudGame({ names, roll, turn: 'Pot: {score}', end: '{winner} wins' }).text
  const folder = folderOf({
    a: banked(['Ana', 'Ben']),
    b: banked(['Cy', 'Di']),
    c: banked(['Ed', 'Flo'], 'Threw {dice}'),
  })
  const asked = { ...MUD, rules: { ...MUD.rules, turns: 2 } }
  const { batchId, files } = await app.ask('checkDropped', { ...asked, paths: [folder] })
  expect(verdicts({ files })).toEqual([
    ['a', 'unclear'],
    ['b', 'unclear'],
    ['c', 'unclear'],
  ])

  const answers = [{ key: files[0].questions[0].key, answer: 'turnScore' }]
  const settled = [
    ['a', 'right'],
    ['b', 'right'],
    ['c', 'unclear'],
  ]
  expect(verdicts(await app.ask('checkAgain', { ...asked, batchId, answers }))).toEqual(settled)

  const saved = (app.desktop.answer = join(tempFolder(), 'answers.json'))
  await app.ask('saveAnswers', { answers })
  for (const path of [saved, 'fixtures/examples/answers-v1.json']) {
    const { output } = await prepareCheck(
      [],
      ['--json', '--turns=2', `--answers=${path}`, folder],
    ).run()
    expect(JSON.parse(output).map(({ verdict }) => verdict)).toEqual(['right', 'right', 'unclear'])
  }
})

test('too many files are refused whole', async () => {
  const app = await openApp()
  const paths = range(BATCH_LIMITS.files + 1).map((index) => join(app.folder, `${index}.txt`))
  expect(await app.call('checkDropped', { ...MUD, paths })).toEqual(refusal('too-large', '5,000'))
})

test('chosen files can be opened, and checked again, by their batch alone', async () => {
  const app = await openApp()
  const text = example('programs/dashes-scores-spoilt.txt')
  expect(await app.ask('checkFiles', { ...MUD, as: 'folder' })).toBeNull()

  const folder = (app.desktop.answer = folderOf({ 'a.txt': text, 'b.txt': WRONG }))
  const { batchId, files } = await app.ask('checkFiles', { ...MUD, as: 'folder' })
  expect(files[0]).toMatchObject({ verdict: 'wrong', fits: GENTLE })
  expect(JSON.stringify(files)).not.toContain(folder)

  const open = (index) => app.call('openChecked', { ...GENTLE, batchId, index })
  expect((await open(0)).value).toMatchObject({
    row: { name: 'a.txt', verdict: 'right' },
    output: { text, logic: { verdict: 'right' } },
  })
  expect(await open(2)).toEqual(refusal('not-found'))

  writeFileSync(join(folder, 'b.txt'), text)
  rmSync(join(folder, 'a.txt'))
  expect((await open(0)).value).toMatchObject({ row: { verdict: 'unreadable' } })
  expect((await open(1)).value.row).toMatchObject({ name: 'b.txt', verdict: 'right' })
  expect(verdicts(await app.ask('checkAgain', { ...GENTLE, batchId }))).toEqual([
    ['a.txt', 'unreadable'],
    ['b.txt', 'right'],
  ])
  expect(await app.call('checkAgain', { ...MUD, batchId: folder })).toEqual(refusal('not-found'))
})

test('a student with no output is listed, however deep the class is wrapped', async () => {
  const folder = folderOf({
    'tue/ana/out.txt': RIGHT,
    'tue/ana/src/Game.java': '',
    'tue/ben/Game.java': '',
  })
  expect(verdicts(await drop(folder))).toEqual([
    [normalize('tue/ana/out.txt'), 'right'],
    [normalize('tue/ben'), 'unreadable'],
  ])
})

test('a file handed in late appears when the folder is read again', async () => {
  const app = await openApp()
  const folder = folderOf({ 'ben.txt': WRONG })
  const { batchId } = await app.ask('checkDropped', { ...MUD, paths: [folder] })
  writeFileSync(join(folder, 'ana.txt'), RIGHT)
  const again = (relist) => app.ask('checkAgain', { ...MUD, batchId, relist })
  expect(verdicts(await again(false))).toEqual([['ben.txt', 'wrong']])
  expect(verdicts(await again(true))).toEqual([
    ['ana.txt', 'right'],
    ['ben.txt', 'wrong'],
  ])
  expect(await app.ask('openChecked', { ...MUD, batchId, index: 0 })).toMatchObject({
    output: { text: RIGHT },
  })
})

test('checking a batch again stops the check before', async () => {
  const app = await openApp()
  const { batchId } = await app.ask('checkDropped', { ...MUD, paths: [folderOf({ a: RIGHT })] })
  const again = (variant, taskId) =>
    app.call('checkAgain', { ...variant, batchId, relist: true }, taskId)
  const [first, second] = await Promise.all([
    again(GENTLE, 'first'),
    again(MUD, 'second'),
    app.ask('cancel', { taskId: 'first' }),
  ])
  expect(first).toEqual(refusal('cancelled'))
  expect(verdicts(second.value)).toEqual([['a', 'right']])
})
