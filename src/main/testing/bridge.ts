import { lost } from '@shared/model/python'
import { CLASSIC } from '@shared/games'
import { range } from '@shared/lists'
import { createDispatcher } from '../ipc/dispatcher'
import { runJob } from '../jobs/catalogue'
import { pack, unpack } from '../jobs/packing'
import { listActivityRows, readActivity } from '../storage/activities'
import { openDataFolder } from '../storage/dataFolder'
import { createWork } from '../work'

/** Copies all that would cross between threads. */
const runJobHere = async (name, request, work = createWork()) =>
  unpack(structuredClone(await pack(() => runJob(name, structuredClone(request), work))))

/** All of main but its window. `desktop.answer` is the path that the next dialog gives. */
export async function openBridge(folder, { runJob = runJobHere } = {}) {
  const events = []
  const errors = []
  const desktop = {
    answer: null,
    dialogs: 0,
    openedFiles: [],
    emit: (event) => events.push(event),
    logError: (error) => errors.push(error),
    askToOpen: async () => (desktop.dialogs++, desktop.answer),
    askForOutputs: async () => (desktop.dialogs++, [desktop.answer ?? []].flat()),
    askToSave: async () => (desktop.dialogs++, desktop.answer),
    takeOpenedFile: () => desktop.openedFiles.shift(),
    makePdf: async () => new Uint8Array(),
    print: async () => 'noPrinter',
    runPython: async () => lost('crash'),
    keepPythonReady: async () => {},
    copyPictureAt: () => {},
    copyText: async () => {},
    about: () => ({ version: '1', electron: '1', fallbackRuntime: false, dataFolder: folder }),
    systemLocale: () => ({ languages: ['en-GB'], country: 'GB' }),
    licences: async () => '',
    showLicencesOfChromium: async () => {},
    showDataFolder: async () => {},
  }
  const data = await openDataFolder(folder, runJob, (what) =>
    desktop.emit({ type: 'changed', what }),
  )
  const dispatch = createDispatcher({ ...data, desktop, runJob })
  const call = async (method, request, taskId = method) =>
    structuredClone(await dispatch(method, request, taskId))
  async function ask(method, request) {
    const reply = await call(method, request)
    if (!reply.ok) throw new Error(`${method}: ${reply.message}`)
    return reply.value
  }

  return {
    ...data,
    ...{ folder, desktop, events, errors, call, ask },
    close: () => data.finish().finally(data.close),

    async addPlayers(...names) {
      const ids = []
      for (const name of names) ids.push((await ask('createPlayer', { name })).id)
      return ids
    },

    /** Starts a game with real dice and enters its inputs. Gives its id. */
    async enter({ kind = 'mud', rules = CLASSIC[kind], seats, inputs = [] }) {
      const { game } = await ask('startGame', { kind, rules, seats, dice: 'real' })
      for (const at of range(inputs.length)) {
        await ask('play', { gameId: game.id, at, move: moveFor(inputs[at]) })
      }
      return game.id
    },

    /** As they are stored, the last changed first. */
    activities: () => listActivityRows(data.stores.games).map(readActivity),

    listBin: () => ask('listBin', { mostGames: 1_000 }),

    async listAll(filter = {}) {
      const games = []
      let cursor = null
      do {
        const page = await ask('listGames', { ...filter, cursor })
        games.push(...page.games)
        cursor = page.cursor
      } while (cursor)
      return games
    },

    /** Everything that a user has: the players, and each game with its inputs. */
    async contents() {
      const games = []
      for (const { id } of await this.listAll()) {
        games.push((await ask('openGame', { gameId: id })).game)
      }
      return { players: await ask('listPlayers'), games }
    },
  }
}

const moveFor = (input) => ({ type: 'guess' in input ? 'guess' : 'enter', ...input })
