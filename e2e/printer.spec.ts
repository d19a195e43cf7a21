import { CASES, expect } from './support/app'
import { test } from './support/printer'

test.use({ isStill: true })

for (const [paper, LC_ALL] of [
  ['A4', 'C'],
  ['Letter', 'en_US.UTF-8'],
]) {
  test(`a real printer gets each sheet the right way round, on one page of ${paper}`, async ({
    unlaunched: app,
    printer,
  }) => {
    app.env = { ...app.env, LC_ALL, LANGUAGE: LC_ALL.split('.')[0] }
    await app.launch()
    for (const [sheet, isLandscape] of [
      ['bracket', true],
      ['classChart', true],
      ['scoreSheet', false],
    ]) {
      const answer = app.call('print', { sheet, kind: 'mud', rules: CASES[0].rules })
      const pages = await printer.pressPrint()
      expect(await answer).toBe('printed')
      expect(pages, sheet).toEqual([{ isLandscape, widthUsed: expect.closeTo(0.94, 1) }])
    }
  })
}
