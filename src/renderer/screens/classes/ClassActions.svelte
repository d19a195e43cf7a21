<script lang="ts">
  import Paste from '@lucide/svelte/icons/clipboard-list'
  import Pencil from '@lucide/svelte/icons/pencil'
  import School from '@lucide/svelte/icons/school'
  import Trash from '@lucide/svelte/icons/trash'
  import type { Component } from 'svelte'
  import { t } from '@shared/messages'
  import type { Group } from '@shared/model/group'
  import { moveToBin } from '../../state/bin'
  import { groupName, saved } from '../../state/saved.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import AddNames from './AddNames.svelte'
  import NewClass from './NewClass.svelte'
  import RenameClass from './RenameClass.svelte'

  type ClassDialog = Component<{ group: Group; onclose: () => void }>

  /** A dialog keeps the class that it was opened for, even if the class behind it changes. */
  let opened = $state.raw<{ Dialog: ClassDialog; group: Group }>()
  const open = (Dialog: ClassDialog) => (opened = { Dialog, group: saved.group })

  function remove() {
    const { group } = saved
    void moveToBin([{ type: 'group', id: group.id }], () =>
      t('bin.moved', { name: groupName(group) }),
    )
  }
</script>

<div class={['row', { card: saved.hasClasses }]}>
  {#if saved.hasClasses}
    <button class="quiet" onclick={() => open(AddNames)}><Paste />{t('classes.addNames')}</button>
    <IconButton icon={Pencil} label={t('classes.rename')} onclick={() => open(RenameClass)} />
    <IconButton icon={Trash} label={t('classes.delete')} data-once onclick={remove} />
  {/if}
  <button class="quiet" onclick={() => open(NewClass)}><School />{t('classes.new')}</button>
</div>

{#if opened}
  {const { Dialog, group } = $derived(opened)}
  <Dialog {group} onclose={() => (opened = undefined)} />
{/if}

<style>
  .card {
    gap: 0;
    padding: 0;
    border-radius: var(--radius-l);
  }
</style>
