import '@fontsource-variable/fredoka'
import '@fontsource-variable/nunito'
import './ui/theme.css'
import './ui/controls.css'
import { mount } from 'svelte'
import App from './app/App.svelte'
import { saved } from './app/saved.svelte'

await saved.connect()
mount(App, { target: document.body })
