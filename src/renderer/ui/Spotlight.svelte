<script lang="ts">
  import { t } from '@shared/messages'
  import type { Participant } from '../state/seating'
  import Token from './Token.svelte'

  const { players, hasWon, size }: { players: Participant[]; hasWon: boolean; size: number } =
    $props()
</script>

<div class="spotlight">
  <div class="tokens">
    {#if hasWon && players.length === 1}
      <svg viewBox="0 0 40 24" width={size * 0.55}>
        <path d="m5 22-3-17 10 7 8-10 8 10 10-7-3 17z" />
      </svg>
    {/if}
    {#each players as player (player.id)}<Token
        of={player}
        size="{size / (players.length > 3 ? 1.7 : 1)}px"
      />{/each}
  </div>
  {#if !hasWon && players[0]}<span class="clip">
      {t('ui.turnOf', { name: players[0].name })}
    </span>{/if}
</div>

<style>
  .spotlight {
    display: grid;
    grid-template-columns: minmax(0, max-content);
    justify-items: center;
    gap: 0.3rem;
    animation: arrive calc(var(--tempo) * 800ms) ease-out;
  }

  .tokens {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 0.5rem;
  }

  svg {
    position: absolute;
    inset-block-end: 88%;
    fill: var(--action);
    stroke: var(--action-edge);
    stroke-linejoin: round;
    stroke-width: 1.5;
  }

  span {
    max-width: 100%;
    padding: 0.1rem 0.9rem;
    border-radius: 1rem;
    background: var(--card);
    font: 600 1.3rem var(--heading);
  }

  @keyframes arrive {
    0%,
    50% {
      scale: 0;
    }
    80% {
      scale: 1.12;
    }
  }
</style>
