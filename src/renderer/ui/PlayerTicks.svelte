<script lang="ts">
  import type { Player } from '@shared/model/player'
  import { byName } from '../state/search'
  import PlayerName from './PlayerName.svelte'
  import Token from './Token.svelte'

  interface Props {
    players: Player[]
    isTicked: (playerId: string) => boolean
    ontick: (playerId: string, isTicked: boolean) => unknown
  }
  const { players, isTicked, ontick }: Props = $props()
</script>

<div class="ticks">
  {#each players.toSorted(byName) as player (player.id)}
    {const isIn = $derived(isTicked(player.id))}
    <label class="check">
      <input type="checkbox" bind:checked={() => isIn, (isIn) => ontick(player.id, isIn)} />
      <span class="token">
        {#if isIn}<Token of={player} size="2rem" />{/if}
      </span>
      <PlayerName of={player} />
    </label>
  {/each}
</div>

<style>
  .ticks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
    gap: var(--space-2xs) var(--space-m);
    max-height: 45cqh;
    margin: calc(-1 * var(--space-xs));
    padding: var(--space-xs);
    overflow: auto;
    font-weight: 700;
  }

  .token {
    flex: none;
    width: 2rem;
    height: 2rem;
  }
</style>
