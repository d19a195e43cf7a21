import { expect, test } from 'vitest'
import { GoPlayback } from './goPlayback.svelte'

function showOf(lengths, star, pace = 1) {
  let due
  const clock = (_, act) => {
    due = act
    return () => (due = undefined)
  }
  const goes = lengths.map((length) => ({ beats: Array(length) }))
  const playback = new GoPlayback(goes, { star, rest: 1 }, { clock, playSound() {}, pace })
  playback.start()
  const wait = (times) => Array.from({ length: times }, () => due?.())
  return { playback, wait }
}

test('nobody is the last standing until the others have sat down', () => {
  const { playback, wait } = showOf([1, 4, 2], 'last')
  wait(3)
  expect([playback.at, playback.isRolling, playback.left, playback.stars]).toEqual([1, true, 2, []])
  wait(1)
  expect([playback.left, playback.stars]).toEqual([1, [1]])
  wait(20)
  expect([playback.at, playback.left, playback.stars]).toEqual([4, 0, [1]])
})

test('the first home are known as they arrive', () => {
  const { playback, wait } = showOf([2, 4, 2], 'first')
  wait(3)
  expect(playback.stars).toEqual([])
  wait(1)
  expect(playback.stars).toEqual([0, 2])
})

test('a step back pauses, and then each press throws once', () => {
  const { playback, wait } = showOf([9], 'last')
  wait(4)
  playback.back()
  wait(9)
  expect(playback.at).toBe(1)
  playback.forward()
  wait(9)
  expect(playback.at).toBe(2)
  playback.togglePause()
  wait(3)
  expect(playback.at).toBe(4)
})

test('at the instant pace there is only the end', () => {
  expect(showOf([3, 5], 'last', 0).playback.at).toBe(5)
})
