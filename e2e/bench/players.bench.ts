import { test } from '@playwright/test'
import { randomGame } from '../../src/main/testing/randomGame'
import { range } from '../../src/shared/lists'
import * as measure from './measuring'
import { aboutToImport, report } from './support'

const PLAYERS = 3000
const ROUNDS = 5

/** What opens, the address or the words of the button that opens it, and what shows once it has. */
const STEPS = [
  ['Players', '#/players', '.gallery .pinned svg'],
  ['New class', 'New class', 'dialog textarea'],
  ['Standings', '#/standings', 'main table'],
  ['A profile', '#/player/p0', '.profile'],
  ['Merge', 'Merge', 'dialog select'],
  ['Results', '#/records/p0', 'main .page h1'],
  ['History', '#/history', 'main .games li'],
  ['History’s filter', 'More filters', 'search .card select'],
  ['The Lab', '#/lab', 'main h1'],
  ['Settings', '#/settings', 'main [type=range]'],
  ['Set-up', '#/play', '.crowd input'],
  ['More', 'More', 'dialog .players label'],
]

/** Milliseconds until a frame that shows something new is drawn. */
const openingTime = (page, opener, shows) =>
  page.evaluate(
    async ([opener, shows]) => {
      const nextFrame = () => new Promise(requestAnimationFrame)
      document.querySelector('dialog')?.close()
      await new Promise((resolve) => setTimeout(resolve, 300))
      const before = document.querySelector(shows)
      const buttons = [...document.querySelectorAll('main button')]
      const start = performance.now()
      if (opener.startsWith('#')) location.hash = opener
      else
        buttons
          .find(({ textContent, title }) => [textContent.trim(), title].includes(opener))
          .click()
      while ([null, before].includes(document.querySelector(shows))) await nextFrame()
      await new Promise((resolve) => setTimeout(resolve))
      return performance.now() - start
    },
    [opener, shows],
  )

/** Everyone has played a game, in classes of equal size. */
function school(classes) {
  const groupOf = (player) => `g${Math.floor((player * classes) / PLAYERS)}`
  const groups = range(classes).map((number) => ({ id: `g${number}`, name: `Class ${number}` }))
  const players = range(PLAYERS).map((n) => ({
    id: `p${n}`,
    name: `Pupil ${n}`,
    groupId: groupOf(n),
  }))
  const games = range(PLAYERS / 2).map((seed) => ({
    ...randomGame(seed, { seats: [`p${2 * seed}`, `p${2 * seed + 1}`] }),
    groupId: groupOf(2 * seed),
  }))
  return JSON.stringify({ format: 'mudlark', version: 1, groups, players, games })
}

for (const classes of [1, 100]) {
  test(`3,000 players in ${classes} classes`, async () => {
    const app = await aboutToImport(school(classes))
    await app.call('importFile')
    await app.page.locator('.crowd input').first().waitFor()
    const times = STEPS.map(() => [])
    for (let round = 0; round < ROUNDS; round++)
      for (const [step, [, opener, shows]] of STEPS.entries())
        times[step].push(Math.round(await openingTime(app.page, opener, shows)))
    for (const [step, [what]] of STEPS.entries()) {
      const figures = `${times[step][0]} ms, ${measure.median(times[step])} ms`
      report(`${what}: first opening, median`, figures, '500 ms')
    }

    const { id: groupId } = await app.call('createGroup', { name: 'Newcomers' })
    const names = range(PLAYERS).map((number) => `Sam Lee ${number}`)
    const adding = await measure.callTime(app, 'addPlayers', { groupId, names })
    report('Adding a register of 3,000 more', `${adding.toFixed(0)} ms`, '500 ms')
    await app.dispose()
  })
}
