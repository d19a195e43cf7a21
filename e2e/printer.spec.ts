import { CASES, expect } from './support/app'
import { test } from './support/printer'

test.use({ isStill: true })

test('a real printer gets each sheet the right way round, on one page', async ({
  unlaunched: app,
  printer,
}) => {
  // The dialog takes its paper from the locale. On its side, A4 is the tighter fit.
  app.env = { ...app.env, LC_ALL: 'C' }
  await app.launch()
  for (const [sheet, isLandscape] of [
    ['bracket', true],
    ['classChart', true],
    ['scoreSheet', false],
  ]) {
    const answer = app.call('print', { sheet, kind: 'mud', rules: CASES[0].rules })
    const pages = await printer.pressPrint()
    expect(await answer).toBe('printed')
    expect(pages, sheet).toEqual([{ paper: 'A4', isLandscape, widthUsed: expect.closeTo(0.94, 1) }])
  }
})
