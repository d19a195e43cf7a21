// The least that importing a file could be: parse it, and save each game as a row, with no checks.
const { readFileSync } = require('node:fs')
const { DatabaseSync } = require('node:sqlite')

const [file, database] = process.argv.slice(2)
const start = performance.now()
const { games } = JSON.parse(readFileSync(file, 'utf8'))
const db = new DatabaseSync(database)
db.exec('CREATE TABLE games (id TEXT PRIMARY KEY, json TEXT); BEGIN')
const insert = db.prepare('INSERT INTO games VALUES (?, ?)')
for (const game of games) insert.run(game.id, JSON.stringify(game))
db.exec('COMMIT')
db.close()
process.stdout.write(String(performance.now() - start))
