import { expect, test } from 'vitest'
import { Show } from './show.svelte'

function showOf(lengths, star, pace = 1) {
  let due
  const clock = (_, act) => {
    due = act
    return () => (due = undefined)
  }
  const goes = lengths.map((length) => ({ beats: Array(length) }))
  const show = new Show(goes, { star, rest: 1 }, { clock, playSound() {}, pace })
  show.start()
  const wait = (times) => Array.from({ length: times }, () => due?.())
  return { show, wait }
}

test('nobody is the last standing until the others have sat down', () => {
  const { show, wait } = showOf([1, 4, 2], 'last')
  wait(3)
  expect([show.at, show.isRolling, show.left, show.stars]).toEqual([1, true, 2, []])
  wait(1)
  expect([show.left, show.stars]).toEqual([1, [1]])
  wait(20)
  expect([show.at, show.left, show.stars]).toEqual([4, 0, [1]])
})

test('the first home are known as they arrive', () => {
  const { show, wait } = showOf([2, 4, 2], 'first')
  wait(3)
  expect(show.stars).toEqual([])
  wait(1)
  expect(show.stars).toEqual([0, 2])
})

test('a step back pauses, and then each press throws once', () => {
  const { show, wait } = showOf([9], 'last')
  wait(4)
  show.back()
  wait(9)
  expect(show.at).toBe(1)
  show.forward()
  wait(9)
  expect(show.at).toBe(2)
  show.togglePause()
  wait(3)
  expect(show.at).toBe(4)
})

test('at the instant pace there is only the end', () => {
  expect(showOf([3, 5], 'last', 0).show.at).toBe(5)
})
