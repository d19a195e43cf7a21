<script lang="ts">
  import { t } from '@shared/messages'
  import Faces from '../../ui/Faces.svelte'
  import { nameAt, type Scene } from '../view'
  import { throwsOf } from './turn'

  const MOST_SHOWN = 12

  const { scene }: { scene: Scene<'mud'> } = $props()
  const { event } = $derived(scene.frame)
  const throws = $derived(throwsOf(scene, event?.turn ?? 0).slice(-MOST_SHOWN))
</script>

<h2 class="clip">
  {event?.endsTurn ? t('mud.lastTurn', { name: nameAt(scene, event.seat) }) : t('mud.thisTurn')}
</h2>
<div>
  <ol class="throws">
    {#each throws as event (event)}
      {const sunk = $derived(event.stuck.filter(Boolean).length)}
      <li>
        <Faces faces={event.faces} stuck={event.stuck} />
        {#if event.points > 0}<strong>+{event.points}</strong>{:else}<span class="soft">
            {t('mud.stuckCount', { count: sunk })}
          </span>{/if}
      </li>
    {:else}
      <li class="soft">{t('mud.noThrowsYet')}</li>
    {/each}
  </ol>
</div>

<style>
  /* When the list outgrows the card, the oldest throws leave at the top. */
  div {
    display: flex;
    flex-direction: column;
    justify-content: end;
    min-height: 0;
    overflow: clip;
  }

  h2 {
    flex: none;
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.5rem;
    margin-top: 0.45rem;
  }

  span {
    white-space: nowrap;
  }
</style>
