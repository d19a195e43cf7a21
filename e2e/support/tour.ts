import { CASES, examplePath } from './app'
import { wordsOf } from './words'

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

/** Visits every screen and dialog, empty and busy, in the app's language. Calls `look` with the name of each. */
export async function tour(app, look) {
  const { page } = app
  const t = await wordsOf(app)
  const button = (id, values?) => page.getByRole('button', { name: t(id, values), exact: true })
  const text = (id) => page.getByText(t(id))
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
    await visit(name, 'game', await app.record(game), button('table.more'))
  }

  await page.emulateMedia({ reducedMotion: 'reduce' })
  await visit('setup-empty', 'play', '', button('setup.playGame', { game: t('mud.title') }))
  await page.getByRole('checkbox', { name: t('animal.pig') }).check()
  await dialog('setup-name', () => button('setup.name', { name: t('animal.pig') }).click())
  await dialog('setup-sums', () =>
    button('setup.sums', { name: t('animal.pig'), level: t('sums.off') }).click(),
  )
  await visit('history-empty', 'history', '', text('history.empty'))
  await visit('players-empty', 'players', '', text('players.empty'))
  await app.choose(examplePath('mud.txt'))
  await dialog('import-refused', () =>
    app.menu('import').then(() => button('common.done').waitFor()),
  )
  await app.seat(['Olivia', 'Ned'])
  await table('mud-start', { ...upTo(MUD, 0), dice: 'app' })
  await table('mud', upTo(MUD, 31))
  await dialog('how-to-mud', () => button('common.howToPlay').click())
  await button('table.more').click()
  await look('table-menu')
  await table('mud-spoilt', upTo(MUD, 1))
  await table('mud-hand-over', upTo(MUD, 5))
  await table('mud-end', MUD)
  await table('race', upTo(RACE, 9))
  await dialog('how-to-race', () => button('common.howToPlay').click())
  await table('race-won', upTo(RACE, 13))

  const [childId] = await app.seat(['Olivia'])
  await app.call('updatePlayer', { playerId: childId, addsUp: true })
  await table('before-sum', upTo(MUD, 2))
  await page.getByRole('textbox').fill('46')
  await page.keyboard.press('Enter')
  await page.getByRole('textbox', { name: t('mud.howManyPoints') }).fill('9')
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
  await visit('demonstration', 'demo', '', page.getByRole('link', { name: t('demo.done') }))
  await visit('review-six', 'review', await app.record(sixAway), text('review.howLucky'))
  await app.choose(examplePath('classic.mudlark'))
  await dialog('import-done', () => app.menu('import').then(() => button('common.done').waitFor()))
  await visit('review-race', 'review', 'classic-race', text('review.howLucky'))
  await app.show('settings')
  await app.show('review', await app.record(MUD))
  await text('review.howLucky').waitFor()
  await page.getByRole('slider', { name: t('review.throw') }).fill('23')
  await look('review')
  const share = async (id) => {
    await button('review.share').click()
    await text('review.otherFormats').click()
    await button(id).click()
  }
  await dialog('share', () => button('review.share').click())
  await dialog('transcript', () => share('review.transcript'))
  await dialog('export', () => share('review.dataFiles'))
  await dialog('note', () => button('history.addNote').click())
  await dialog('chart-table', () =>
    button('ui.showAsTable', { title: t('review.whoWasWinning') }).click(),
  )

  await visit(
    'history',
    'history',
    '',
    page.getByRole('link', { name: t('history.reason.bestTurn') }),
  )
  await button('history.moreFilters').click()
  await button('history.gameMenu').first().click()
  await button('history.select').click()
  await button('history.gameMenu').first().click()
  await look('history-filters')
  await button('history.delete').click()
  await visit('deleted', 'deleted', '', button('bin.bringBack'))
  await button('bin.bringBack').click()
  await app.show('play')
  await page.getByRole('checkbox', { name: 'Olivia' }).check()
  await look('setup')
  await dialog('setup-more', () => button('setup.more').click())
  await dialog('setup-options', () => button('setup.options').click())
  await visit('players', 'players', '', button('classes.new'))
  await visit('meadow', 'meadow', '', button('meadow.pond'))
  await visit('standings', 'standings', '', text('players.standingsHint'))
  await visit('records', 'records', childId, text('players.headToHead'))
  await visit('profile', 'player', childId, text('sticker.fiveClean'))
  for (const name of ['nameAndAnimal', 'merge'])
    await dialog(name, () => button(`players.${name}`).click())

  await visit('lessons', 'lab', '', text('lesson.introduction'))
  await visit('lab-empty', 'lab', 'mud', button('mud.experiment.everyone'))
  await dialog('new-experiment', () => button('experiment.new').click())
  await page.getByLabel(t('mud.experiment.guess')).fill('15')
  await page.getByLabel(t('mud.experiment.add')).fill('12 0 31 7 0 18 22 4 9 0 14 41 10 26')
  await button('experiment.add').click()
  await button('mud.experiment.everyone').click()
  await button('experiment.skip').click()
  await button('experiment.toChart').click()
  await button('experiment.addTrials', { count: 1000 }).click()
  await page.locator('rect.computer').first().waitFor()
  await button('lab.showExact').click()
  await button('lab.showExact').and(page.locator('[aria-disabled=true]')).waitFor()
  await dialog('experiment-options', () => button('experiment.options').click())
  await look('lab')
  await dialog('correction', () => button('experiment.correct').click())
  await dialog('who-is-here', () => page.locator('button.here').click())
  for (const [lesson, kind] of Object.entries({ moreDice: 'mud', goingFirst: 'race' })) {
    await app.show('lab', lesson)
    await page.getByRole('heading', { name: t(`lesson.${lesson}.title`), level: 2 }).waitFor()
    await page.getByRole('radio').nth(1).check()
    await button(`${kind}.experiment.everyone`).click()
    await button('experiment.skip').click()
    await look(`${lesson}-roll`)
    await button('experiment.toChart').click()
    await button('experiment.addTrials', { count: 1000 }).click()
    await page.locator('rect.computer').first().waitFor()
    await button('lab.showExact').click()
    await page.locator('rect.exact').first().waitFor()
    await look(lesson)
  }
  await visit('changeRule', 'lab', 'changeRule', text('lesson.changeRule.guess'))
  await dialog('two-sets-of-rules', () => button('experiment.new').click())
  await visit('lab-fair', 'lab', 'dice', text('players.noDiceYet'))

  await visit('check-empty', 'check', '', button('checker.check'))
  await page.getByRole('textbox').fill(MUD.transcript.replace('far: 10', 'far: 11'))
  await button('checker.check').click()
  await text('checker.faults').waitFor()
  await look('check')
  await page
    .getByRole('button', { name: /^3 6 2 4 5/ })
    .first()
    .click()
  await page.getByRole('dialog').waitFor()
  await look('check-correct')
  await page.keyboard.press('Escape')
  await button('checker.another').click()
  await page
    .getByRole('textbox')
    .fill(MUD.transcript.replace('Olivia is the winner!', 'Cheers, Olivia'))
  await button('checker.check').click()
  await text('checker.question').waitFor()
  await look('check-question')
  await app.choose(examplePath('python/mud-first-die-only.py'))
  await button('checker.chooseFiles').click()
  await text('program.linesThatRan').waitFor({ timeout: 90_000 })
  await look('check-program')
  await app.choose(examplePath('programs'))
  await button('checker.chooseFolder').click()
  await page.getByRole('button', { name: 'dashes-right.txt' }).waitFor()
  await look('check-class')

  await visit('help', 'help', 'playing', text('help.englishOnly'))
  await visit('settings', 'settings', '', button('settings.about'))
  await dialog('restore', () => button('settings.restoreFromBackup').click())
  await dialog('shortcuts', () => button('shortcuts.title').click())
  await dialog('about', () => button('settings.about').click())

  await app.show('players')
  await button('classes.new').click()
  await page.getByLabel(t('classes.name')).fill('Oak')
  await page
    .getByLabel(t('register.paste'))
    .fill('Lee, Sam\nDiaz, Ana\nHart, Jo\nRoy, Max\nFox, Mia')
  await page.getByLabel(t('register.name', { place: 5 }), { exact: true }).waitFor()
  await look('new-class')
  await button('classes.make').click()
  await button('classes.addNames').waitFor()
  await look('class')
  await visit('knockout-entries', 'knockout', '', button('knockout.draw'))
  await button('knockout.draw').click()
  await page.getByRole('radio', { name: t('knockout.whole') }).waitFor()
  await look('knockout')
  await page.getByRole('radio', { name: t('knockout.whole') }).check()
  await look('knockout-bracket')
  await dialog('knockouts', () => button('knockout.all').click())
  await dialog('print', () => app.menu('print').then(() => button('print.savePdf').waitFor()))

  const [{ groupId }, { games }] = [await app.call('getSettings'), await app.call('listGames')]
  const { id } = await app.call('openExperiment', { groupId: 'first' })
  const [playerId, intoId] = await app.seat(['Liv', 'Livvy'])
  await app.call('mergePlayers', { playerId, intoId })
  const deleted = { game: games[0].id, activity: id, player: childId, group: groupId }
  await app.call('moveToBin', {
    items: Object.entries(deleted).map(([type, id]) => ({ type, id })),
  })
  await visit('bin', 'deleted', '', text('bin.groups'))
  await dialog('empty-bin', () => button('bin.empty').click())
}
