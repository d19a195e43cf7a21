import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { filesIn } from './commandLine'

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
