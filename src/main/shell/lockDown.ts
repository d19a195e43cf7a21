import { app, type Session } from 'electron'
import { PAGE_URL } from './protocol'

const isOwn = (url: string) =>
  url.startsWith(PAGE_URL) ||
  url.startsWith('blob:') ||
  (import.meta.env.DEV && /^(devtools:|ws:\/\/localhost:)/.test(url))

function lockSession(session: Session): void {
  // The spell checker downloads its dictionaries.
  session.setSpellCheckerLanguages([])
  session.setSpellCheckerEnabled(false)
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false))
  session.setPermissionCheckHandler(() => false)
  session.setDevicePermissionHandler(() => false)
  session.on('will-download', (event) => event.preventDefault())
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOwn(url) }))
}

/** No network, no permissions, and no way out of the one page. Must run before the app is ready. */
export function lockDown(): void {
  // Looking for a proxy is itself a request.
  app.commandLine.appendSwitch('no-proxy-server')
  if (!import.meta.env.DEV) app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ^NOTFOUND')

  app.on('session-created', lockSession)
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }))
    contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp')
    contents.on('will-attach-webview', (event) => event.preventDefault())
    contents.on('will-frame-navigate', (event) => {
      const isHotReload = import.meta.env.DEV && event.url === contents.getURL()
      if (!isHotReload) event.preventDefault()
    })
  })
}
