<script lang="ts">
  import { range } from '@shared/lists'
  import { ANIMALS } from '@shared/model/player'

  let isFalling = $state(true)
  const PIECES = 36
</script>

{#if isFalling}
  <div aria-hidden="true">
    {#each range(PIECES) as piece (piece)}
      <span
        style:left="{(piece * 37) % 100}%"
        style:background={piece % 3 ? `var(--${ANIMALS[piece % 7]})` : 'var(--action)'}
        style:animation-delay="{piece * 30}ms"
        style:--turns="{(piece % 5) - 2.5}turn"
        onanimationend={() => (isFalling = piece < PIECES - 1)}
      ></span>
    {/each}
  </div>
{/if}

<style>
  div {
    position: absolute;
    z-index: 2;
    inset: -8em 0 0;
    pointer-events: none;
  }

  span {
    position: absolute;
    top: -2rem;
    width: 0.7rem;
    height: 1.1rem;
    border-radius: var(--radius-xs);
    animation: fall 3s ease-in;
  }

  @keyframes fall {
    to {
      transform: translateY(160cqh) rotate(var(--turns));
    }
  }
</style>
