import type { BinItem } from '@shared/model/bin'
import { bridge, orToast } from './bridge'
import { saved } from './saved.svelte'
import { toasts } from './toasts.svelte'

/** The first class changes its id as it comes back, so a second press would not find it. */
const returning = new Set<string>()

/** Returns whether it worked. A restored class becomes the current one. */
export async function bringBack(...items: BinItem[]): Promise<boolean> {
  if (items.some(({ id }) => returning.has(id))) return false
  for (const { id } of items) returning.add(id)
  const answer = await orToast(bridge.bringBack({ items }))
  for (const { id } of items) returning.delete(id)
  if (answer === undefined) return false
  await saved.refresh()
  for (const { type, id } of items) if (type === 'group') saved.showGroup(id)
  return true
}

/** Deletes without asking, and offers Undo. Returns whether it worked. */
export async function moveToBin(
  items: BinItem[],
  news: () => string,
  onback?: () => unknown,
): Promise<boolean> {
  if ((await orToast(bridge.moveToBin({ items }))) === undefined) return false
  toasts.offerUndo(news, async () => (await bringBack(...items)) && onback?.())
  return true
}
