import { expect, test } from 'vitest'
import { placeWindow } from './placement'

const PRIMARY = { x: 0, y: 0, width: 1920, height: 1080 }
const LEFT = { x: -1280, y: 0, width: 1280, height: 1024 }
const at = (x, y) => ({ x, y, width: 1000, height: 700 })

test('the first window is centred, and fits a small screen', () => {
  expect(placeWindow(undefined, [PRIMARY], PRIMARY)).toEqual({
    x: 320,
    y: 125,
    width: 1280,
    height: 830,
  })
  const small = { x: 0, y: 25, width: 1024, height: 600 }
  expect(placeWindow(undefined, [small], small)).toEqual(small)
})

test.each([at(50, 50), at(-1200, 0), at(1700, 900)])('a window at $x, $y stays', (last) => {
  expect(placeWindow(last, [PRIMARY, LEFT], PRIMARY)).toEqual(last)
})

test.each([at(-1200, 0), at(1900, 0), at(0, -200), at(0, 1070)])(
  'a window at $x, $y is out of reach, and comes back',
  (last) => expect(placeWindow(last, [PRIMARY], PRIMARY)).toEqual(at(460, 190)),
)
