import type { BinItem } from '@shared/bin'
import { bridge, orTell } from './bridge'
import { saved } from './saved.svelte'
import { toasts } from './toasts.svelte'

/** Says whether it worked. A class that comes back is put on show. */
export async function bringBack(item: BinItem): Promise<boolean> {
  if ((await orTell(bridge.bringBack({ items: [item] }))) === undefined) return false
  await saved.refresh()
  if (item.type === 'group') saved.showGroup(item.id)
  return true
}

/** Every delete: no question first, and an Undo afterwards. Says whether it worked. */
export async function moveToBin(
  item: BinItem,
  news: string,
  onback?: () => unknown,
): Promise<boolean> {
  if ((await orTell(bridge.moveToBin({ items: [item] }))) === undefined) return false
  toasts.offerUndo(news, async () => (await bringBack(item)) && onback?.())
  return true
}
