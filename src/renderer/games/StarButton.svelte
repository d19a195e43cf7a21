<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import { t } from '@shared/messages'
  import type { GameListing } from '@shared/model/game'
  import { bridge, orToast } from '../state/bridge'

  const { game, describedBy }: { game: GameListing; describedBy?: string } = $props()
  /** It changes at once, so that a second press undoes the first. */
  let starred = $derived(game.starred === true)

  async function toggle() {
    starred = !starred
    if ((await orToast(bridge.markGame({ gameId: game.id, starred }))) === undefined)
      starred = game.starred === true
  }
</script>

<button
  class="icon quiet"
  aria-label={t('history.star')}
  title={t('history.star')}
  aria-describedby={describedBy}
  aria-pressed={starred}
  data-once
  onclick={toggle}
>
  <Star fill={starred ? 'var(--action)' : 'none'} />
</button>
