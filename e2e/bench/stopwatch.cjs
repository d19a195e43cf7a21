// Starts the app named by the last argument, and prints the time once its main button is painted.
// Playwright is not used here: it holds an app back until it has attached.
const { app } = require('electron')

const PAINTED = `new Promise((resolve) => {
  const look = () => requestAnimationFrame(
    document.querySelector('form button.primary') ? () => resolve(Date.now()) : look)
  look()
})`

app.once('web-contents-created', (_, contents) => {
  contents.once('dom-ready', async () => {
    console.log(`usable at ${await contents.executeJavaScript(PAINTED)}`)
    app.quit()
  })
})

require(process.argv.at(-1))
