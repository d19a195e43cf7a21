import { expect, test } from 'vitest'
import { phrase } from '../messages/phrase'
import { parseFaces } from './game'
import { Refusal } from './result'

test.each([
  '36245',
  '3 6 2 4 5',
  '3,6,2,4,5',
  ' 3, 6;\t24 5\n',
  '３，６、２　４５',
  '٣٦٢٤٥',
  '\u200f۳، ۶؛ ۲ ۴ ۵\u061c',
  '३६२৪৫',
])('%j', (text) => {
  expect(parseFaces(text)).toEqual([3, 6, 2, 4, 5])
})

test.each([
  ['367', phrase('invalid.face', { face: '7' })],
  ['٣٧', phrase('invalid.face', { face: '7' })],
  ['0', phrase('invalid.face', { face: '0' })],
  ['3x', phrase('invalid.faceCharacter', { character: 'x' })],
  ['-1', phrase('invalid.faceCharacter', { character: '-' })],
  ['🎲', phrase('invalid.faceCharacter', { character: '🎲' })],
])('%j is refused', (text, reason) => {
  expect(() => parseFaces(text)).toThrow(new Refusal('bad-request', reason))
})
