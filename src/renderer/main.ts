import './ui/fonts.css'
import './ui/scales.css'
import './ui/theme.css'
import './ui/controls.css'
import './ui/tables.css'
import './ui/writing.css'
import { mount, unmount } from 'svelte'
import App from './app/App.svelte'
import Upgrading from './app/Upgrading.svelte'
import { recaps } from './state/recaps.svelte'
import { saved } from './state/saved.svelte'

/** Milliseconds for which a launch has the processor to itself. */
const SETTLING_TIME = 5000

async function start(): Promise<void> {
  // Main answers no requests until it has upgraded the saved games.
  const waiting = mount(Upgrading, { target: document.body })
  // Loading the fonts first avoids a second layout and a flash of another typeface.
  const fonts = ['Fredoka', 'Nunito'].map((name) => document.fonts.load(`1em '${name} Variable'`))
  await Promise.all([saved.connect(), Promise.allSettled(fonts)])
  void unmount(waiting)
  mount(App, { target: document.body })
  setTimeout(() => void recaps.fill(true), SETTLING_TIME)
}

// To print, main opens this page unseen with a sheet in its address, and waits for `layout`.
const sheet = new URLSearchParams(location.search).get('sheet')
if (sheet === null) await start()
else
  Object.assign(window, {
    layout: import('./screens/print/layOut').then(({ layOut }) => layOut(sheet)),
  })
