<!-- A class's experiments or knockouts, in a dialog, each to open or delete. -->
<script lang="ts" generics="Listed extends { id: string }">
  import Trash from '@lucide/svelte/icons/trash'
  import { t } from '@shared/messages'
  import { moveToBin } from '../state/bin'
  import IconButton from './IconButton.svelte'

  interface Props {
    activities: Listed[]
    describe: (activity: Listed) => string
    shownId: string | null
    /** What is said once one is deleted. */
    deleted: () => string
    onopen: (id: string) => unknown
    onclose: () => void
  }
  const { activities, describe, shownId, deleted, onopen, onclose }: Props = $props()

  function open(id: string) {
    onopen(id)
    onclose()
  }

  function remove(id: string) {
    const [show, wasShown] = [onopen, id === shownId]
    void moveToBin([{ type: 'activity', id }], deleted, () => wasShown && show(id))
    // The offer to undo would be behind the dialog.
    onclose()
  }
</script>

<ul class="stack">
  {#each activities as activity (activity.id)}
    {const name = $derived(describe(activity))}
    <li>
      <button aria-current={activity.id === shownId} onclick={() => open(activity.id)}>
        {name}
      </button>
      <IconButton
        icon={Trash}
        label={t('bin.deleteNamed', { name })}
        onclick={() => remove(activity.id)}
      />
    </li>
  {/each}
</ul>

<style>
  ul {
    gap: var(--space-s);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--space-2xs);
  }

  button {
    flex: 1;
    justify-content: start;
    text-align: start;
  }

  [aria-current='true'] {
    border-color: var(--ink);
  }
</style>
