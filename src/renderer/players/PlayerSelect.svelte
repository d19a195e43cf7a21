<script lang="ts">
  import type { Player } from '@shared/player'
  import { saved } from '../app/saved.svelte'

  interface Props {
    label: string
    nobody?: string
    players?: Player[]
    playerId: string | undefined
  }
  let { label, nobody = 'Everyone', players, playerId = $bindable() }: Props = $props()
</script>

<label class="field">
  <span>{label}</span>
  <select bind:value={() => playerId ?? '', (id) => (playerId = id || undefined)}>
    <option value="">{nobody}</option>
    {#each players ?? saved.players as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
