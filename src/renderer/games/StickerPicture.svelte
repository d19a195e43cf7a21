<script lang="ts">
  import type { Medal, StickerId } from '@shared/model/stickers'
  import Sticker from '../ui/stickers/Sticker.svelte'
  import { STICKER_ART } from './stickers'

  const { id, ...frame }: { id: StickerId; size?: string; isOutline?: boolean; medal?: Medal } =
    $props()
</script>

<Sticker art={STICKER_ART[id]} {...frame} />
