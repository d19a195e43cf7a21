import { CASES, examplePath } from './app'

const LONG_NAMES = [
  'Wilhelmina Featherstone',
  'Maximiliano de la Puente',
  '李明と佐藤さくらの長い名前',
  'Zoë “Splash” O’Muddleton',
  'Bartholomew Wigglesworth',
  'WWWWWWWWWWWWWWWWWWWWWWWW',
]

const [MUD, RACE] = CASES
const upTo = (game, inputs) => ({ ...game, inputs: game.inputs.slice(0, inputs) })
const throws = (...list) =>
  list.map((faces) => (typeof faces === 'string' ? { guess: faces } : { faces: [faces].flat() }))

/** Visits every screen and dialog, empty and busy, and calls `look` with the name of each. */
export async function tour(app, look) {
  const { page } = app
  const button = (name) => page.getByRole('button', { name, exact: true })
  const visit = async (name, screen, id, sign) => {
    await app.show(screen, id)
    await sign.first().waitFor()
    await look(name)
  }
  const dialog = async (name, open) => {
    await open()
    await page.getByRole('dialog').waitFor()
    await look(name)
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
  }
  const table = async (name, game) => {
    await app.show('settings')
    await visit(name, 'game', await app.record(game), button('More'))
  }

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await visit('setup-empty', 'play', '', button('Play Stuck in the Mud'))
  await page.getByRole('checkbox', { name: 'Pig' }).check()
  await dialog('setup-name', () => button('Name Pig').click())
  await dialog('setup-sums', () => page.getByRole('button', { name: /^I’ll add it up/ }).click())
  await visit('history-empty', 'history', '', page.getByText('No games yet'))
  await visit('players-empty', 'players', '', page.getByText('Nobody here yet'))
  await app.choose(examplePath('mud.txt'))
  await dialog('import-refused', () => app.menu('import').then(() => button('Done').waitFor()))
  await app.seat(['Olivia', 'Ned'])
  await table('mud-start', { ...upTo(MUD, 0), dice: 'app' })
  await table('mud', upTo(MUD, 31))
  await dialog('how-to-mud', () => button('How to play').click())
  await button('More').click()
  await look('table-menu')
  await table('mud-spoilt', upTo(MUD, 1))
  await table('mud-hand-over', upTo(MUD, 5))
  await table('mud-end', MUD)
  await table('race', upTo(RACE, 9))
  await dialog('how-to-race', () => button('How to play').click())
  await table('race-won', upTo(RACE, 13))

  const [childId] = await app.seat(['Olivia'])
  await app.call('updatePlayer', { playerId: childId, addsUp: true })
  await table('before-sum', upTo(MUD, 2))
  await page.getByRole('textbox').fill('46')
  await page.keyboard.press('Enter')
  await page.getByRole('textbox', { name: 'How many points?' }).fill('9')
  await page.keyboard.press('Enter')
  await look('add-it-up')
  await app.call('updatePlayer', { playerId: childId, addsUp: false })

  const biggestMud = { dice: 10, stuckFaces: [1, 2, 5], turns: 10, scoring: 'gentle' }
  const tenDice = throws([3, 4, 6, 6, 3, 4, 2, 6, 4, 3], [1, 2, 5, 4, 6, 3, 3, 4, 6])
  await table('mud-six', { kind: 'mud', rules: biggestMud, names: LONG_NAMES, inputs: tenDice })
  const longRace = { kind: 'race', rules: { spaces: 50, finish: 'furthest' }, names: LONG_NAMES }
  await table('race-six', { ...longRace, inputs: throws(5, 4, 2, 5, 1, 4, 5, 5, 4, 6) })

  const rounds = throws(5, 4, 2, 5, 1, 4, 2, 6, 'odd', 3, 5, 4, 5, 1)
  const sixAway = {
    kind: 'race',
    rules: { spaces: 10, finish: 'first' },
    names: LONG_NAMES,
    inputs: rounds,
  }
  await table('ending-six', sixAway)
  await visit('demonstration', 'demo', '', page.getByRole('link', { name: 'My turn' }))
  await visit(
    'review-six',
    'review',
    await app.record(sixAway),
    page.getByText('How lucky was that?'),
  )
  await app.choose(examplePath('classic.mudlark'))
  await dialog('import-done', () => app.menu('import').then(() => button('Done').waitFor()))
  await visit('review-race', 'review', 'classic-race', page.getByText('was home in'))
  await app.show('review', await app.record(MUD))
  await page.getByText('78 beats').waitFor()
  await page.getByRole('slider', { name: 'Throw' }).fill('23')
  await look('review')
  await dialog('transcript', () => button('Transcript').click())
  await dialog('export', () => button('Export').click())
  await dialog('chart-table', () =>
    page.getByRole('button', { name: /Who was winning: show/ }).click(),
  )

  await visit('history', 'history', '', page.getByRole('heading', { name: 'Today' }))
  await button('Filter').click()
  await look('history-filters')
  await button('Delete game').first().click()
  await visit('deleted', 'deleted', '', button('Bring back'))
  await button('Bring back').click()
  await app.show('play')
  await page.getByRole('checkbox', { name: 'Olivia' }).check()
  await look('setup')
  await dialog('setup-more', () => button('More').click())
  await dialog('setup-options', () => button('Options').click())
  await visit('players', 'players', '', page.getByText('of 20 stickers'))
  await visit('standings', 'standings', '', page.getByText('Are the dice fair?'))
  await visit('records', 'records', childId, page.getByText('Head to head'))
  await visit('profile', 'player', childId, page.getByText('Squeaky clean'))
  for (const name of ['Name and animal', 'Merge', 'Delete'])
    await dialog(name.toLowerCase(), () => button(name).click())

  await visit('lab-empty', 'lab', '', button('Everyone throw'))
  await dialog('new-experiment', () => button('New experiment').click())
  await page.getByLabel('Our guess').fill('15')
  await page.getByLabel('Add a score').fill('12 0 31 7 0 18 22 4 9 0 14 41 10 26')
  await button('Add to the chart').click()
  await button('Everyone throw').click()
  await button('Skip to the end').click()
  await button('Put them on the chart').click()
  await button('+1,000').click()
  await page.getByText('1,000 trials').waitFor()
  await button('Show the exact answer').click()
  await page.getByText('Maths says').waitFor()
  await dialog('experiment-options', () => button('Options and earlier experiments').click())
  await look('lab')
  for (const [name, question] of Object.entries({
    dice: 'Do more dice',
    first: 'Does going first',
    rare: 'How rare',
  })) {
    await page.getByRole('radio', { name: question }).check()
    await button('Just show the answer').click()
    await button('Save…').waitFor()
    await look(`lab-${name}`)
  }

  await visit('check-empty', 'check', '', button('Check'))
  await page.getByRole('textbox').fill(MUD.transcript.replace('far: 10', 'far: 11'))
  await button('Check').click()
  await page.getByText('What went wrong').waitFor()
  await look('check')
  await page.getByRole('radio', { name: 'A whole class' }).check()
  await app.choose(examplePath('programs'))
  await button('Choose a folder…').click()
  await button('dashes-right.txt').waitFor()
  await look('check-class')

  await visit('settings', 'settings', '', button('About Mudlark'))
  for (const name of ['Restore from backup', 'Keyboard shortcuts', 'About Mudlark']) {
    await dialog(name.split(' ')[0].toLowerCase(), () => button(name).click())
  }
}
