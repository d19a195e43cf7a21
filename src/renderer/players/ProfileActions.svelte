<script lang="ts">
  import { t } from '@shared/messages'
  import type { Player } from '@shared/player'
  import { bridge } from '../state/bridge'
  import { navigation } from '../state/navigation.svelte'
  import { markedName, saved } from '../state/saved.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import PlayerSelect from '../ui/PlayerSelect.svelte'

  const { player }: { player: Player } = $props()

  let dialog = $state<'merge' | 'delete' | null>(null)
  let intoId = $state<string>()
  const others = $derived(saved.members.filter(({ id }) => id !== player.id))

  function onclose() {
    dialog = null
    intoId = undefined
  }

  async function merge() {
    const into = intoId
    if (!into) return { ok: false, message: t('players.chooseFirst') } as const
    const result = await bridge.mergePlayers({ playerId: player.id, intoId: into })
    if (result.ok) navigation.go('player', into)
    return result
  }

  async function remove() {
    const result = await bridge.deletePlayer({ playerId: player.id })
    if (result.ok) navigation.go('players')
    return result
  }
</script>

<button disabled={others.length === 0} onclick={() => (dialog = 'merge')}>
  {t('players.merge')}
</button>
<button class="danger" onclick={() => (dialog = 'delete')}>{t('players.delete')}</button>

{#if dialog === 'merge'}
  <FormDialog
    title={t('players.mergeTitle', { name: markedName(player) })}
    confirm={t('players.mergeForGood')}
    submit={merge}
    {onclose}
  >
    <p>
      {t('players.mergeHint', { name: player.name })}
    </p>
    <PlayerSelect
      label={t('players.mergeInto')}
      nobody={t('players.choose')}
      players={others}
      bind:playerId={intoId}
    />
  </FormDialog>
{:else if dialog === 'delete'}
  <FormDialog
    title={t('players.deleteTitle', { name: player.name })}
    confirm={t('players.deleteForGood')}
    isDestructive
    submit={remove}
    {onclose}
  >
    <p>
      {t('players.deleteHint', { name: player.name })}
    </p>
  </FormDialog>
{/if}
