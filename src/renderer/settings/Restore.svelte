<script lang="ts">
  import { Refusal } from '@shared/result'
  import { bridge, orTell } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { toasts } from '../state/toasts.svelte'
  import { count, dateAndTime } from '../state/format'
  import FormDialog from '../ui/FormDialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const OCCASIONS = { restore: 'Before a restore', upgrade: 'Before an upgrade' }

  const backups = query(() => bridge.listBackups())
  let backupId = $state<string>()

  async function submit() {
    if (!backupId) return new Refusal('bad-request', 'Choose a backup first.').toFailure()
    const result = await bridge.restoreBackup({ backupId })
    if (result.ok) await offerUndo()
    return result
  }

  async function offerUndo() {
    const before = (await orTell(bridge.listBackups()))?.find(({ before }) => before === 'restore')
    if (!before) return
    toasts.offerUndo('The backup was restored.', async () => {
      const undone = await orTell(bridge.restoreBackup({ backupId: before.id }))
      if (undone === null) toasts.say('Everything is as it was before the restore.')
    })
  }
</script>

<FormDialog title="Restore from backup" confirm="Restore" {submit} {onclose}>
  <p>
    Games and players go back to how they were. What you have now is backed up first, and you can
    return to it for 30 days.
  </p>
  <fieldset class="stack">
    <legend class="unseen">Backup</legend>
    {#each backups.value ?? [] as { id, madeAt, games, players, before } (id)}
      <label class="check">
        <input type="radio" name="backup" value={id} bind:group={backupId} />
        <span>
          {dateAndTime(madeAt)}
          <span class="soft">{count(games, 'game')}, {count(players, 'player')}</span>
          {#if before}<span class="tag">{OCCASIONS[before]}</span>{/if}
        </span>
      </label>
    {:else}
      <p class="soft">There are no backups yet. The first is made soon after you play.</p>
    {/each}
  </fieldset>
</FormDialog>
