<script lang="ts">
  import { t } from '@shared/messages'
  import type { Player } from '@shared/model/player'
  import { bringBack, moveToBin } from '../../state/bin'
  import { bridge } from '../../state/bridge'
  import { navigation } from '../../state/navigation.svelte'
  import { markedName, saved } from '../../state/saved.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'
  import PlayerSelect from '../../ui/PlayerSelect.svelte'

  const { player }: { player: Player } = $props()

  let isMerging = $state(false)
  let intoId = $state<string>()
  const others = $derived(saved.members.filter(({ id }) => id !== player.id))

  function onclose() {
    isMerging = false
    intoId = undefined
  }

  async function merge() {
    const into = intoId
    if (!into) return { ok: false, message: t('players.chooseFirst') } as const
    const { id, name } = player
    const result = await bridge.mergePlayers({ playerId: id, intoId: into })
    if (!result.ok) return result
    navigation.go('player', into)
    const news = () => t('players.merged', { name, into: result.value.name })
    toasts.offerUndo(news, () => bringBack({ type: 'player', id }))
    return result
  }

  async function remove() {
    const { id, name } = player
    if (await moveToBin([{ type: 'player', id }], () => t('bin.moved', { name })))
      navigation.go('players')
  }
</script>

<button disabled={others.length === 0} onclick={() => (isMerging = true)}>
  {t('players.merge')}
</button>
<button class="danger" data-once onclick={remove}>{t('players.delete')}</button>

{#if isMerging}
  <FormDialog
    title={t('players.mergeTitle', { name: markedName(player) })}
    confirm={t('players.merge')}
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
{/if}
