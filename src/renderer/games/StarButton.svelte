<script lang="ts">
  import Star from '@lucide/svelte/icons/star'
  import { t } from '@shared/messages'
  import type { GameListing } from '@shared/model/game'
  import { bridge, orToast } from '../state/bridge'

  const { game, describedBy }: { game: GameListing; describedBy?: string } = $props()
  /** The last press, until main has answered. A game that arrives meanwhile may not have it yet. */
  let unsaved: { starred: boolean } | undefined
  /** It changes at once, so that a second press undoes the first. */
  let starred = $derived({ ...game, ...unsaved }.starred === true)

  async function toggle() {
    starred = !starred
    const press = (unsaved = { starred })
    const answer = await orToast(bridge.markGame({ gameId: game.id, ...press }))
    if (unsaved !== press) return
    unsaved = undefined
    if (answer === undefined) starred = game.starred === true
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
