import { expect, test } from 'vitest'
import { openGame, sceneOf } from '../../testing/table'
import { beats } from './beats'
import { speak } from './narration'

function questionAfter(before, thrown, level) {
  const next = openGame('mud', `${before} ${thrown}`).frames.at(-1)
  return beats(sceneOf('mud', before), next, level).find(({ question }) => question)?.question
}

test('each level asks its own sum, and counts along the dice that score', () => {
  const asked = (level) => questionAfter('11111 22213', '13', level)
  expect(asked('count')).toMatchObject({ answer: 4, sum: null, steps: [[1], [2, 3, 4]] })
  expect(asked('count').by.choices).toContain(4)
  expect(asked('add')).toMatchObject({
    answer: 4,
    sum: '1 + 3',
    spoken: 'What do one and three make?',
  })
  expect(asked('total')).toMatchObject({ answer: 9, sum: '5 + 1 + 3', steps: [[6], [7, 8, 9]] })
})

test('a spoilt throw asks nothing', () => expect(questionAfter('', '11112', 'add')).toBeUndefined())

test.each([
  ['', 'It’s Mia’s turn. Roll the dice!'],
  ['22246 46', 'four and six make ten.'],
  ['22246 42', 'Splat! One die is stuck. One die left!'],
  ['22246 46 55', 'Splat! All stuck. Mia scored ten this turn. It’s Dad’s turn.'],
])('after "%s" the voice says "%s"', (inputs, words) => {
  expect(speak(sceneOf('mud', inputs)).join(' ')).toBe(words)
})
