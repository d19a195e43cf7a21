<script lang="ts">
  import { bridge } from '../state/bridge'
  import { liveQuery } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import Entries from './Entries.svelte'
  import Running from './Running.svelte'

  const opened = liveQuery(() => bridge.openKnockout({ groupId: saved.groupId }))
  /** The id of the knockout that the user has asked to replace. */
  let leaving = $state<string>()
</script>

{#if opened.value}
  {const { knockout, hasUnreadable } = $derived(opened.value)}
  {#if knockout && knockout.id !== leaving}
    {#key knockout.id}<Running {knockout} onnew={() => (leaving = knockout.id)} />{/key}
  {:else}
    {#key saved.groupId}
      <Entries before={knockout} {hasUnreadable} onback={() => (leaving = undefined)} />
    {/key}
  {/if}
{/if}
