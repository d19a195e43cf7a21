<script lang="ts">
  import type { Player } from '@shared/player'
  import { Refusal } from '@shared/result'
  import { bridge } from '../state/bridge'
  import { navigation } from '../state/navigation.svelte'
  import { markedName, saved } from '../state/saved.svelte'
  import FormDialog from '../ui/FormDialog.svelte'
  import EditPlayer from './EditPlayer.svelte'
  import PlayerSelect from '../ui/PlayerSelect.svelte'

  const { player }: { player: Player } = $props()

  let dialog = $state<'edit' | 'merge' | 'delete' | null>(null)
  let intoId = $state<string>()
  const others = $derived(saved.players.filter(({ id }) => id !== player.id))

  function onclose() {
    dialog = null
    intoId = undefined
  }

  async function merge() {
    const into = intoId
    if (!into) return new Refusal('bad-request', 'Choose a player first.').toFailure()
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

<button onclick={() => (dialog = 'edit')}>Name and token</button>
<button disabled={others.length === 0} onclick={() => (dialog = 'merge')}>Merge</button>
<button class="danger" onclick={() => (dialog = 'delete')}>Delete</button>

{#if dialog === 'edit'}
  <EditPlayer {player} {onclose} />
{:else if dialog === 'merge'}
  <FormDialog title="Merge {markedName(player)}" confirm="Merge for good" submit={merge} {onclose}>
    <p>
      Use this when one person has two profiles. {player.name}’s games move to the other profile,
      and this one goes.
    </p>
    <PlayerSelect
      label="Merge into"
      nobody="Choose a player"
      players={others}
      bind:playerId={intoId}
    />
  </FormDialog>
{:else if dialog === 'delete'}
  <FormDialog
    title="Delete {player.name}?"
    confirm="Delete for good"
    isDestructive
    submit={remove}
    {onclose}
  >
    <p>
      The games stay in History, with “Former player” in {player.name}’s seat. Nobody else’s records
      change.
    </p>
  </FormDialog>
{/if}
