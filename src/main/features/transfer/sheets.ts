import { GAMES, isClassic } from '@shared/games'
import { item, range } from '@shared/lists'
import { facesOf, MAX_DICE } from '@shared/model/game'
import { resultOf } from '../../engine/replay'
import { outcomeOf } from '../../engine/summary'
import type { Row } from '../../files/csv'
import type { SavedGame } from '../../storage/rows'

export interface Sheet {
  header: string[]
  rows: (saved: SavedGame, names: string[]) => Row[]
}

const GAME_COLUMNS = ['game_id', 'started', 'game', 'rules', 'dice']

function gameCells({ game }: SavedGame): Row {
  const rules = Object.entries(game.rules).map(([rule, value]) => `${rule}=${String(value)}`)
  return [
    game.id,
    new Date(game.startedAt),
    GAMES[game.kind].englishTitle,
    isClassic(game) ? 'classic' : rules.join(' '),
    game.dice,
  ]
}

const MARK_COLUMNS = ['starred', 'note']

const markCells = ({ game }: SavedGame): Row => [game.starred ? 'yes' : null, game.note ?? null]

/** One row for each player in each game. */
export const gamesSheet: Sheet = {
  header: [...GAME_COLUMNS, 'players', 'seat', 'player', 'score', 'result', ...MARK_COLUMNS],
  rows(saved, names) {
    const { scores, winners } = resultOf(saved.replayed)
    const cells = gameCells(saved)
    return names.map((name, seat) => [
      ...[...cells, names.length, seat + 1, name, item(scores, seat)],
      winners ? outcomeOf(seat, winners) : 'unfinished',
      ...markCells(saved),
    ])
  },
}

const DICE = range(MAX_DICE)

/** One row for each throw. A call stands beside the throw that settles it. */
export const throwsSheet: Sheet = {
  header: [
    ...GAME_COLUMNS,
    ...['throw', 'round', 'seat', 'player', 'call', 'change', 'score'],
    ...DICE.map((die) => `die_${die + 1}`),
    ...MARK_COLUMNS,
  ],
  rows(saved, names) {
    const { rulebook, setup, steps } = saved.replayed
    const cells = gameCells(saved)
    const rows: Row[] = []
    let call: string | null = null
    for (const { before, input, after } of steps) {
      const prompt = rulebook.prompt(setup, before)
      if (prompt?.type === 'throw') {
        const { seat, round } = prompt
        const score = item(rulebook.scores(setup, after), seat)
        const change = score - item(rulebook.scores(setup, before), seat)
        const name = item(names, seat)
        const faces = DICE.map((die) => facesOf(input)[die] ?? null)
        rows.push([
          ...cells,
          rows.length + 1,
          round + 1,
          seat + 1,
          name,
          call,
          change,
          score,
          ...faces,
          ...markCells(saved),
        ])
      }
      call = 'guess' in input ? input.guess : null
    }
    return rows
  },
}
