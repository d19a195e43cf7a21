import { t } from '@shared/messages'
import type { StickerId } from '@shared/model/stickers'
import type { Art } from '../ui/stickers/art'

// Kept out of the views, so that a screen with stickers need not load the boards.
const drawings = import.meta.glob<Record<string, Art>>('./*/stickers.ts', {
  eager: true,
  import: 'art',
})

export const STICKER_ART = Object.fromEntries(
  Object.values(drawings).flatMap((art) => Object.entries(art)),
) as Record<StickerId, Art>

export const stickerName = (id: StickerId): string => t(`sticker.${id}`)

export const howToEarn = (id: StickerId): string => t(`sticker.${id}.how`)
