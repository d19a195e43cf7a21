<script lang="ts">
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { Scene } from '../games/view'
  import { viewOf } from '../games/views'
  import { colourOf } from '../ui/animals/look'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'

  const { scene }: { scene: Scene } = $props()
  const { players, frame } = $derived(scene)
  const { SeatDetail } = $derived(viewOf(scene.game.kind))
</script>

<ol
  class={['seats', players.length > 2 ? 'row-of' : 'pair', { crowded: players.length > 4 }]}
  aria-label={t('table.scores')}
>
  {#each players as player, seat (player.id)}
    <li class="card" aria-current={frame.prompt?.seat === seat} style:--colour={colourOf(player)}>
      <Token of={player} size="2.9em" />
      <span class="name"><PlayerName of={player} /></span>
      {#key frame.scores[seat]}<strong>
          {say(item(frame.scores, seat))}
        </strong>{/key}
      {#if SeatDetail}<div><SeatDetail {scene} {seat} /></div>{/if}
    </li>
  {/each}
</ol>

<style>
  .seats {
    display: flex;
    grid-area: seats;
    align-items: start;
    justify-content: center;
    gap: var(--em-s);
    font: 600 var(--text-same) var(--heading);
  }

  .card {
    display: grid;
    flex: 0 1 19em;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--em-2xs) var(--em-s);
    padding-block: var(--em-s);
    padding-inline: var(--em-m) var(--em-l);
    border-radius: calc(1.3 * var(--em-l));
    box-shadow: 0 0.2em 0 #0002;
  }

  [aria-current='true'] {
    outline: 0.27em solid var(--colour);
    outline-offset: -0.2em;
  }
  .name {
    display: flex;
    font-size: var(--text-larger);
  }
  strong {
    font-size: var(--text-giant);
    font-weight: 600;
    line-height: 1;
    animation: bump calc(var(--tempo) * 350ms) ease-out;
  }
  div {
    display: grid;
    grid-column: 1 / -1;
    gap: var(--em-2xs);
  }
  div:not(:has(*)) {
    display: none;
  }

  .row-of .card {
    padding-block: var(--em-xs);
  }

  /* A name gets the card's whole width, over its score. */
  .crowded .card {
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0 var(--em-xs);
    padding: var(--em-2xs) var(--em-s);
    font-size: var(--text-small);

    > :global(:first-child) {
      grid-row: span 2;
    }
    .name {
      font-size: var(--text-large);
    }
    strong {
      justify-self: start;
      font-size: var(--text-huge);
    }
  }

  @container field (aspect-ratio >= 1.15) {
    .pair {
      grid-area: 1 / 1 / 2 / -1;
      justify-content: space-between;
      pointer-events: none;
    }
    .pair .card {
      flex: 0 1 min(16em, 24%);
      pointer-events: auto;
    }
  }

  @container field (aspect-ratio < 1.15) {
    .row-of {
      flex-wrap: wrap;
    }
    .row-of .card {
      flex-basis: 31%;
    }
  }

  @keyframes bump {
    from {
      scale: 1.5;
    }
  }
</style>
