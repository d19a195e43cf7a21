<script lang="ts">
  import { t } from '@shared/messages'
  import type { Player } from '@shared/player'
  import { markedName, saved } from '../state/saved.svelte'

  interface Props {
    label: string
    nobody?: string
    players?: Player[]
    playerId: string | undefined
  }
  let { label, nobody = t('ui.everyone'), players, playerId = $bindable() }: Props = $props()
</script>

<label class="field">
  <span>{label}</span>
  <select bind:value={() => playerId ?? '', (id) => (playerId = id || undefined)}>
    <option value="">{nobody}</option>
    {#each players ?? saved.players as player (player.id)}
      <option value={player.id}>{markedName(player)}</option>
    {/each}
  </select>
</label>
