// A program that plays and makes profiles until it is killed, and prints what was acknowledged.
import { writeSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import { CLASSIC, GAMES, KINDS } from '@shared/games'
import { openBridge } from './bridge'

const acknowledge = (what) => writeSync(1, `${JSON.stringify(what)}\n`)

async function main({ folder, run }) {
  const app = await openBridge(folder)
  acknowledge({ notices: await app.ask('listNotices') })

  const newPlayer = async () => {
    const name = `Player ${app.stores.profiles.players.length}`
    const player = await app.ask('createPlayer', { name })
    acknowledge({ player })
    return player.id
  }

  for (let round = run; ; round++) {
    const kind = KINDS[round % KINDS.length]
    const seats = [await newPlayer(), await newPlayer()]
    const request = { kind, rules: CLASSIC[kind], seats, dice: 'app' }
    const { game, frames } = await app.ask('startGame', request)
    // A backup runs beside the moves, so that kills land in backups too.
    void app.backUpIfDue()
    for (let frame = frames[0]; frame.prompt;) {
      const move =
        frame.prompt.type === 'guess'
          ? { type: 'guess', guess: GAMES[kind].guesses[0] }
          : { type: 'roll' }
      frame = await app.ask('play', { gameId: game.id, at: frame.at, move })
      acknowledge({ gameId: game.id, frame })
      if (frame.at % 8 === 0) await newPlayer()
      await setImmediate()
    }
  }
}

void main(JSON.parse(process.argv[2]))
