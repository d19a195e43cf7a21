<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orTell } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { toasts } from '../state/toasts.svelte'
  import { dateAndTime } from '../state/format'
  import FormDialog from '../ui/FormDialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  let refusals = $state(0)
  // A backup can be rotated away while the list is open.
  const backups = query(() => (void refusals, bridge.listBackups()))
  let backupId = $state<string>()

  async function submit() {
    if (!backupId) return { ok: false, message: t('settings.chooseBackup') } as const
    const result = await bridge.restoreBackup({ backupId })
    if (result.ok) await offerUndo()
    else refusals++
    return result
  }

  async function offerUndo() {
    // After a hunt through several backups, Undo leads to where it began.
    const before = (await orTell(bridge.listBackups()))?.find(
      ({ before, isRepeat }) => before === 'restore' && !isRepeat,
    )
    if (!before) return
    toasts.offerUndo(t('settings.restored'), async () => {
      const undone = await orTell(bridge.restoreBackup({ backupId: before.id }))
      if (undone === null) toasts.say(t('settings.restoreUndone'))
    })
  }
</script>

<FormDialog
  title={t('settings.restoreFromBackup')}
  confirm={t('settings.restore')}
  {submit}
  {onclose}
>
  <p>
    {t('settings.restoreHint')}
  </p>
  <fieldset class="stack">
    <legend class="unseen">{t('settings.backup')}</legend>
    {#each backups.value?.filter(({ isRepeat }) => !isRepeat) ?? [] as { id, madeAt, games, players, before } (id)}
      <label class="check">
        <input type="radio" name="backup" value={id} bind:group={backupId} />
        <span>
          {dateAndTime(madeAt)}<br />
          <span class="soft">{t('settings.backupContents', { games, players })}</span>
          {#if before}<span class="tag">{t(`settings.backupBefore.${before}`)}</span>{/if}
        </span>
      </label>
    {:else}
      <p class="soft">{t('settings.noBackups')}</p>
    {/each}
  </fieldset>
</FormDialog>

<style>
  fieldset {
    position: relative;
    max-height: 40vh;
    padding: 0.3rem;
    overflow-y: auto;
  }
</style>
