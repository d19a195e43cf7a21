<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge, orToast } from '../../state/bridge'
  import { dateAndTime, dayAndTime, dotList } from '../../state/format'
  import { query } from '../../state/query.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  let refusals = $state(0)
  // A backup can be rotated away while the list is open.
  const backups = query(() => (void refusals, bridge.listBackups()))
  let backupId = $state<string>()

  async function submit() {
    if (!backupId) return { ok: false, message: t('settings.chooseBackup') } as const
    const result = await bridge.restoreBackup({ backupId })
    if (result.ok) offerUndo()
    else refusals++
    return result
  }

  function offerUndo() {
    toasts.offerUndo(
      () => t('settings.restored'),
      async () => {
        if ((await orToast(bridge.undoRestore())) === null) toasts.say(t('settings.restoreUndone'))
      },
    )
    const offer = toasts.current
    // Undoing would take a later change away too, unless that was only to a setting.
    const stopListening = bridge.onEvent(({ type }) => type === 'changed' && void checkOffer())

    async function checkOffer() {
      const canUndo = await orToast(bridge.canUndoRestore())
      if (!canUndo && toasts.current === offer) toasts.dismiss()
      if (toasts.current !== offer) stopListening()
    }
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
    {#each backups.value ?? [] as backup (backup.id)}
      {const { id, madeAt, games, players, groups, lastPlayed, before } = $derived(backup)}
      <label class="check">
        <input type="radio" name="backup" value={id} bind:group={backupId} />
        <span>
          {dateAndTime(madeAt)}
          {#if backup.isOfOtherData}<span class="tag">{t('settings.backupOfOtherData')}</span>
          {:else if before}<span class="tag">{t(`settings.backupBefore.${before}`)}</span>{/if}
          <span class="soft">
            {dotList(
              t('settings.backupContents', { games, players }),
              ...(lastPlayed
                ? [t('settings.backupLastPlayed', { when: dayAndTime(lastPlayed) })]
                : []),
            )}
          </span>
          {#if groups.length > 0}
            <span class="soft">{t('settings.backupGroups', { names: { allOf: groups } })}</span>
          {/if}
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
    padding: var(--space-2xs);
    overflow-y: auto;
  }

  label .soft {
    display: block;
    font-weight: 400;
  }
</style>
