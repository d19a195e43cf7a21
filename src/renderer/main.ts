import '@fontsource-variable/fredoka'
import '@fontsource-variable/nunito'
import './ui/theme.css'
import './ui/controls.css'
import { mount } from 'svelte'
import App from './app/App.svelte'
import { saved } from './state/saved.svelte'

// With its fonts at hand, the first screen is laid out once and never shows in another typeface.
const fonts = ['Fredoka', 'Nunito'].map((name) => document.fonts.load(`1em '${name} Variable'`))
await Promise.all([saved.connect(), Promise.allSettled(fonts)])
mount(App, { target: document.body })
