import { phrase } from '@shared/messages/phrase'
import { groupOf, membersOf, type Activity } from '@shared/model/group'
import { seatNamer, type Roster } from '@shared/model/player'
import { Refusal } from '@shared/model/result'
import { BYTE_ORDER_MARK, csvCell, csvLines, type Row } from '../../files/csv'
import { MAX_FILE_BYTES } from '../../files/text'
import { workbook } from '../../files/workbook'
import type { SavedGame } from '../../storage/rows'
import {
  headerFor,
  MAX_FILE_PLAYERS,
  MAX_WORKBOOK_GAMES,
  MAX_WORKBOOK_THROWS,
  playersFor,
} from './format'
import { gamesSheet, throwsSheet, type Sheet } from './sheets'

/** A file as its start, a piece for each game, and its end. */
export interface Writer {
  start: string
  game: (saved: SavedGame) => string
  end: () => string | Promise<Uint8Array>
  lacksThrows?: () => boolean
  /** How many profiles the file holds, once it has ended. */
  players?: () => number
}

export function csvWriter({ header, rows }: Sheet, { players }: Roster): Writer {
  const namesOf = seatNamer(players)
  return {
    start: BYTE_ORDER_MARK + csvLines([header]),
    game: (saved) =>
      csvLines(rows(saved, namesOf(saved.game.seats)).map((row) => row.map(csvCell))),
    end: () => '',
  }
}

/** Sheets are a format, and stay English. */
const TOO_MANY_THROWS = `Over ${MAX_WORKBOOK_THROWS} throws. Export fewer games, or the throws as CSV.`

/** A workbook is built in memory, so it is all in its end. */
export function workbookWriter({ players }: Roster, games: number): Writer {
  if (games > MAX_WORKBOOK_GAMES) {
    const limits = { games, limit: MAX_WORKBOOK_GAMES }
    throw new Refusal('too-large', phrase('file.workbookTooLarge', limits))
  }
  const namesOf = seatNamer(players)
  const results: Row[] = [gamesSheet.header]
  const throws: Row[] = [throwsSheet.header]
  const throwsFit = () => throws.length - 1 <= MAX_WORKBOOK_THROWS
  return {
    start: '',
    lacksThrows: () => !throwsFit(),
    game(saved) {
      results.push(...gamesSheet.rows(saved, namesOf(saved.game.seats)))
      if (throwsFit()) throws.push(...throwsSheet.rows(saved, namesOf(saved.game.seats)))
      return ''
    },
    end: () =>
      workbook([
        { name: 'Results', rows: results },
        { name: 'Throws', rows: throwsFit() ? throws : [[TOO_MANY_THROWS]] },
      ]),
  }
}

/** A file of one whole group, or of all, has more than its games and their players. */
interface Whole {
  groupId?: string
  activities: Activity[]
}

const listOf = (name: string, entries: object[]) =>
  `,\n"${name}":[${entries.map((entry) => `\n${JSON.stringify(entry)}`).join(',')}\n]`

export function mudlarkWriter({ players, groups }: Roster, whole?: Whole): Writer {
  const seated = new Set<string>()
  const groupIds = new Set<string>()
  let bytes = 0
  const counted = (text: string) => {
    bytes += Buffer.byteLength(text)
    if (bytes <= MAX_FILE_BYTES) return text
    throw new Refusal('too-large', phrase('file.exportTooLarge', { limit: MAX_FILE_BYTES / 1e6 }))
  }
  return {
    start: counted(
      `${JSON.stringify(headerFor(whole?.activities ?? [])).slice(0, -1)},\n"games":[`,
    ),
    players: () => players.filter(({ id }) => seated.has(id)).length,

    game({ game }) {
      const separator = seated.size > 0 ? ',\n' : '\n'
      for (const id of game.seats) seated.add(id)
      groupIds.add(groupOf(game))
      return counted(separator + JSON.stringify(game))
    },

    end() {
      for (const { id } of whole ? membersOf(players, whole.groupId) : []) seated.add(id)
      for (const player of players) if (seated.has(player.id)) groupIds.add(groupOf(player))
      if (seated.size > MAX_FILE_PLAYERS)
        throw new Refusal(
          'too-large',
          phrase('file.exportTooManyPlayers', { limit: MAX_FILE_PLAYERS }),
        )
      const named = groups.filter(
        ({ id, name }) => name && (groupIds.has(id) || (whole && (whole.groupId ?? id) === id)),
      )
      const lists = [
        listOf('players', playersFor(seated, players)),
        named.length > 0 ? listOf('groups', named) : '',
        whole?.activities.length ? listOf('activities', whole.activities) : '',
      ]
      return counted(`\n]${lists.join('')}}\n`)
    },
  }
}
