// Loaded into Electron ahead of the app, so that no page's first moment is missed. A file outlives
// a crash, a kill and a restart.
const { appendFileSync } = require('node:fs')
const { app } = require('electron')

app.on('web-contents-created', (_, contents) => {
  contents.on('console-message', ({ level, message }) => {
    if (level === 'error')
      appendFileSync(process.env.CONSOLE_ERRORS, `${JSON.stringify(message)}\n`)
  })
})
