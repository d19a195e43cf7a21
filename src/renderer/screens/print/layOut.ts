import './paper.css'
import { mount } from 'svelte'
import type { SheetRequest } from '@shared/model/print'
import { allAnswered } from '../../state/query.svelte'
import { saved } from '../../state/saved.svelte'
import { toasts } from '../../state/toasts.svelte'
import { SHEETS } from './sheets'

/** Some desktops give an unseen window no frames, and printing must not wait for ever. */
const nextFrame = () =>
  new Promise((resolve) => {
    requestAnimationFrame(resolve)
    setTimeout(resolve, 1000)
  })

/** Fills the hidden window that main prints from. Returns an error message, or null. */
export async function layOut(request: string): Promise<string | null> {
  const { sheet, ...props } = JSON.parse(request) as SheetRequest
  const [{ default: Sheet }] = await Promise.all([SHEETS[sheet](props), saved.connect()])
  document.documentElement.classList.add('paper')
  mount(Sheet, { target: document.body, props })
  await allAnswered()
  // Charts measure their room in one frame, and are drawn by the next.
  await nextFrame()
  await nextFrame()
  await document.fonts.ready

  if (toasts.current) return toasts.current.text()
  document.title = document.querySelector('h1')?.textContent ?? document.title
  return null
}
