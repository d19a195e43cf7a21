import { readdirSync } from 'node:fs'
import { join, normalize } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { say } from '@shared/messages'
import { folderOf, RIGHT } from '../../../testing/submissions'
import { listSubmissions } from '.'
import { Disk } from './disk'
import { readProgram } from './modules'

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, file]) => [
        name,
        typeof file === 'string' ? strToU8(file) : file,
      ]),
    ),
  )

/** Each file that would be checked, with its modules or why it cannot be read. */
function handedIn(path) {
  const disk = new Disk()
  return listSubmissions([path], disk).files.map(({ path, name }) => {
    try {
      return [name, readProgram(disk, path).program.modules]
    } catch (error) {
      return [name, say(error.reason)]
    }
  })
}

const inZip = (files) => handedIn(join(folderOf({ 'class.zip': zipOf(files) }), 'class.zip'))

test("Moodle's zip has a folder for each student, which may hold their own zip", () => {
  expect(
    inZip({
      'Ana Li_101_assignsubmission_file/mud.py': 'import random, dice as d',
      'Ana Li_101_assignsubmission_file/dice.py': 'from faces import SIX',
      'Ana Li_101_assignsubmission_file/faces.py': 'SIX = 6',
      'Zoë B_102_assignsubmission_file/work.zip': zipOf({
        'work\\mud.py': 'pass',
        '__MACOSX/._mud.py': '\0',
      }),
      'Cy_103_assignsubmission_file/broken.zip': 'PK',
    }),
  ).toEqual([
    [
      normalize('Ana Li_101_assignsubmission_file/mud.py'),
      { dice: 'from faces import SIX', faces: 'SIX = 6' },
    ],
    [
      normalize('Cy_103_assignsubmission_file/broken.zip'),
      expect.stringContaining('couldn’t be opened'),
    ],
    [normalize('Zoë B_102_assignsubmission_file/work.zip/work/mud.py'), {}],
  ])
})

test("in Canvas's flat zip, each student imports their own module and nobody else's", () => {
  expect(
    inZip({
      'liana_11_901_mud.py': 'import dice',
      'liana_11_902_dice-1.py': 'ANA = 1',
      'bben_LATE_12_903_mud.py': 'import dice',
      'bben_LATE_12_904_dice.py': 'BEN = 1',
      'cy_13_905_mud.py': 'import dice',
    }),
  ).toEqual([
    ['bben_LATE_12_903_mud.py', { dice: 'BEN = 1' }],
    ['cy_13_905_mud.py', {}],
    ['liana_11_901_mud.py', { dice: 'ANA = 1' }],
  ])
})

test("every student in Canvas's zip has a row, whatever they handed in", () => {
  const files = [
    'ana_11_901_test.py',
    'ben_12_902_Mud.java',
    'cy_13_903_mud.py',
    'cy_13_904_mud.ipynb',
  ]
  const rows = inZip(Object.fromEntries(files.map((name) => [name, 'pass'])))
  expect(rows.map(([name]) => name)).toEqual(files.slice(0, 3))
})

test("a program is given no file that it does not import, and cannot hide a classmate's", () => {
  const folder = folderOf({
    'ana.py': 'import ben',
    'ben.py': 'def main(): pass\nmain()',
    'cy.py': 'pass',
  })
  expect(handedIn(folder).map(([name, modules]) => [name, Object.keys(modules)])).toEqual([
    ['ana.py', ['ben']],
    ['ben.py', []],
    ['cy.py', []],
  ])
})

test('a zip is never unpacked to disk, wherever its names point', () => {
  const folder = folderOf({ 'class.zip': zipOf({ '../../a.py': 'pass', '/b.txt': RIGHT }) })
  expect(handedIn(folder).map(([name]) => name)).toEqual(
    ['class.zip/a.py', 'class.zip/b.txt'].map(normalize),
  )
  expect(readdirSync(folder)).toEqual(['class.zip'])
})

test('a large file in a zip stops no other, and a zip of too much is refused', () => {
  expect(inZip({ 'a.py': new Uint8Array(60_000_000), 'b.py': 'pass' })).toEqual([
    ['a.py', expect.stringContaining('over 1 MB')],
    ['b.py', {}],
  ])
  const megabyte = new Uint8Array(1_000_000)
  const many = Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`${at}.py`, megabyte]))
  expect(inZip(many)).toEqual([['class.zip', expect.stringContaining('50 MB')]])
})

test("a student's tests do not make a module of their program", () => {
  const folder = folderOf({
    'mud.py': 'def play(): pass',
    'test_mud.py': 'import mud',
    'a.py': 'import b',
    'b.py': 'import a',
  })
  expect(handedIn(folder).map(([name]) => name)).toContain('mud.py')
})

test("one student's zip of too much stops no other", () => {
  const megabyte = new Uint8Array(1_000_000)
  const huge = zipOf(
    Object.fromEntries(Array.from({ length: 51 }, (_, at) => [`${at}.py`, megabyte])),
  )
  expect(inZip({ 'a.zip': huge, 'b.zip': zipOf({ 'mud.py': 'pass' }) })).toEqual([
    ['a.zip', expect.stringContaining('50 MB')],
    [normalize('b.zip/mud.py'), {}],
  ])
})

test('a program reads the same however its editor saved it', () => {
  const source = 'name = "Zoë"\nprint(name)\n'
  const folder = folderOf({
    'a.py': `\uFEFF${source.replaceAll('\n', '\r\n')}`,
    'b.py': Buffer.from(`\uFEFF${source}`, 'utf16le'),
    'c.py': source.replaceAll('\n', '\r'),
  })
  for (const name of readdirSync(folder))
    expect(readProgram(new Disk(), join(folder, name)).program.source).toBe(source)
})
