import type { BinItem } from '@shared/model/bin'
import { bridge, orToast } from './bridge'
import { saved } from './saved.svelte'
import { toasts } from './toasts.svelte'

/** The first class changes its id as it comes back, so a second press would not find it. */
const returning = new Set<string>()

/** Returns whether it worked. A restored class becomes the current one. */
export async function bringBack(item: BinItem): Promise<boolean> {
  if (returning.has(item.id)) return false
  returning.add(item.id)
  const answer = await orToast(bridge.bringBack({ items: [item] }))
  returning.delete(item.id)
  if (answer === undefined) return false
  await saved.refresh()
  if (item.type === 'group') saved.showGroup(item.id)
  return true
}

/** Deletes without asking, and offers Undo. Returns whether it worked. */
export async function moveToBin(
  item: BinItem,
  news: string,
  onback?: () => unknown,
): Promise<boolean> {
  if ((await orToast(bridge.moveToBin({ items: [item] }))) === undefined) return false
  toasts.offerUndo(news, async () => (await bringBack(item)) && onback?.())
  return true
}
