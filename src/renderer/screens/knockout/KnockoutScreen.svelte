<script lang="ts">
  import { t } from '@shared/messages'
  import { moveToBin } from '../../state/bin'
  import { bridge } from '../../state/bridge'
  import { navigation } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import Entries from './Entries.svelte'
  import Running from './Running.svelte'

  /** With no id, the class's latest. */
  const { id }: { id: string } = $props()

  const opened = liveQuery(() =>
    bridge.openKnockout({ groupId: saved.groupId, knockoutId: id || undefined }),
  )
  /** The id of the knockout that was on show when the user asked for a new one. */
  let leaving = $state<string>()

  const remove = (id: string) => moveToBin([{ type: 'activity', id }], () => t('knockout.deleted'))
</script>

{#if opened.value}
  {const { knockout, unreadableIds } = $derived(opened.value)}
  {const [unreadableId] = $derived(unreadableIds)}
  <div class="screen">
    {#if unreadableId}
      <div class="row">
        <p class="problem">{t('knockout.unreadable')}</p>
        <button data-once onclick={() => remove(unreadableId)}>
          {t('knockout.deleteUnreadable')}
        </button>
      </div>
    {/if}
    <div class="rest">
      {#if knockout && knockout.id !== leaving}
        {#key knockout.id}<Running {knockout} onnew={() => (leaving = knockout.id)} />{/key}
      {:else}
        {#key saved.groupId}
          <Entries
            before={knockout}
            onback={() => (leaving = undefined)}
            onstarted={(id) => navigation.go('knockout', id)}
          />
        {/key}
      {/if}
    </div>
  </div>
{/if}

<style>
  .screen {
    display: flex;
    flex-direction: column;
    gap: var(--space-m);
    height: 100%;
  }

  .rest {
    flex: 1;
    min-height: 0;
  }
</style>
