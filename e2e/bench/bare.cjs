// The yardstick: one window with one button, and nothing else.
const { app, BrowserWindow } = require('electron')

// As in Mudlark, so that neither waits for a network.
app.commandLine.appendSwitch('no-proxy-server')
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND')

void app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 830 })
  return window.loadURL('data:text/html,<form><button class="primary">Play</button></form>')
})
