<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload'
  import { membersOf, type Group } from '@shared/group'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import { groupName, saved } from '../../state/saved.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import { transfers } from '../../transfer/transfers.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'

  const { group, onclose }: { group: Group; onclose: () => void } = $props()

  const name = $derived(groupName(group))
  const filter = $derived({ groupId: group.id })
  const games = query(() => bridge.listGames({ ...filter, limit: 1 }))
  /** What came of the export. A toast would be behind this dialog. */
  let exported = $state('')

  async function exportFirst() {
    toasts.dismiss()
    await transfers.export({ filter })
    exported = toasts.current?.text ?? exported
    toasts.dismiss()
  }

  async function submit() {
    const done = t('classes.deleted', { name })
    const result = await bridge.deleteGroup(filter)
    if (result.ok) toasts.say(done)
    return result
  }
</script>

{#if games.value}
  <FormDialog
    title={t('classes.deleteTitle', { name })}
    confirm={t('players.deleteForGood')}
    isDestructive
    {submit}
    {onclose}
  >
    <p>
      {t('classes.deleteHint', {
        players: membersOf(saved.players, group.id).length,
        games: games.value.total,
      })}
    </p>
    <button type="button" data-once onclick={exportFirst}>
      <Upload />{t('classes.exportFirst')}
    </button>
    <p role="status"><strong>{exported}</strong></p>
  </FormDialog>
{/if}
