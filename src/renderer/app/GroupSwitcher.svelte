<script lang="ts">
  import { say, t } from '@shared/messages'
  import { groupName, saved } from '../state/saved.svelte'
  import { byName } from '../state/search'
  import { switchGroup } from '../state/switchGroup'

  // The first group has no name until it is given one, and so comes first.
  const groups = $derived(saved.groups.toSorted(byName))
</script>

<select
  aria-label={t('classes.switcher')}
  title={groupName(saved.group)}
  bind:value={() => saved.groupId, switchGroup}
>
  {#each groups as group (group.id)}<option value={group.id}>{say(groupName(group))}</option>{/each}
</select>

<style>
  select {
    max-width: min(16rem, 20cqw);
    field-sizing: content;
    margin-inline: var(--space-s);
    border-radius: var(--radius-2xl);
    font-weight: 700;
    text-overflow: ellipsis;
  }
</style>
