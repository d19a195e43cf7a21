<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import { leastUsedAnimal, type Player } from '@shared/model/player'
  import { bridge } from '../../state/bridge'
  import { saved } from '../../state/saved.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'
  import TokenChoice from '../../ui/TokenChoice.svelte'

  const { player, onclose }: { player?: Player; onclose: () => void } = $props()

  const before = untrack(() => player)
  let name = $state(before?.name ?? '')
  let token = $state(before?.token ?? leastUsedAnimal(saved.members))

  const submit = () =>
    player
      ? bridge.updatePlayer({ playerId: player.id, name, token })
      : bridge.createPlayer({ name, token, groupId: saved.groupId })
</script>

<FormDialog
  title={player ? t('players.nameAndAnimal') : t('players.new')}
  confirm={t('players.save')}
  {submit}
  {onclose}
>
  <label class="field">
    <span>{t('players.name')}</span><input autocomplete="off" dir="auto" bind:value={name} />
  </label>
  {#if !player?.computer}<TokenChoice bind:token />{/if}
</FormDialog>
