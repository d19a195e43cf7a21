import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { checkCallIn, filesIn } from './commandLine'

const HERE = resolve('somewhere')

test('game files are picked out, and found from where the command was typed', () => {
  const argv = ['mudlark', '.', '--log-net-log=net.json', 'a.mudlark', '../B.JSON', 'notes.txt']
  expect(filesIn(argv, HERE)).toEqual([resolve(HERE, 'a.mudlark'), resolve('B.JSON')])
})

test('a file manager may pass a URL', () => {
  const path = resolve('Zoë 李明 #1.mudlark')
  expect(filesIn(['mudlark', pathToFileURL(path).href], HERE)).toEqual([path])
})

test('a URL that is no local file does not stop the launch', () => {
  expect(filesIn(['file:///a%2Fb.mudlark'], HERE)).toHaveLength(1)
})

test.each([
  ['mudlark --no-sandbox check --json a', false, [['--no-sandbox'], ['--json', 'a']]],
  ['electron --no-sandbox check check check', true, [['--no-sandbox', 'check'], ['check']]],
  ['mudlark games.mudlark check', false, null],
  ['electron check', true, null],
])('check is the command only as the first word: %s', (line, namesApp, call) => {
  expect(checkCallIn(line.split(' '), namesApp)).toEqual(call)
})
