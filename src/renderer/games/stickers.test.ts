import { expect, test } from 'vitest'
import { STICKERS } from '@shared/model/stickers'
import { STICKER_ART } from './stickers'

test('every game’s drawings are found', () => {
  expect(Object.keys(STICKER_ART).sort()).toEqual(STICKERS.toSorted())
})
