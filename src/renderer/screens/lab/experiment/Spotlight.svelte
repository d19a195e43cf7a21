<script lang="ts">
  import Animal from '../../../ui/animals/Animal.svelte'
  import type { Pupil } from './pupils'

  /** Shows the winners briefly, and then uncovers the class's results. */
  const { stars }: { stars: Pupil[] } = $props()
</script>

<div class="spotlight" aria-hidden="true">
  {#each stars as star, index (index)}
    <div class="card">
      <Animal of={star} pose="cheer" crowned />
      <p><bdi>{star.name}</bdi></p>
    </div>
  {/each}
</div>

<style>
  .spotlight {
    position: absolute;
    inset: 15% 0 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 1.5cqw;
    visibility: hidden;
    animation: bow 4s 700ms;
    pointer-events: none;
  }

  .card {
    width: min(23cqw, 38cqh);
    padding-block-start: 6cqh;
    border: 0.4rem solid var(--action);
  }

  p {
    font: 600 min(3.5cqw, 6cqh) / 1.2 var(--heading);
    text-align: center;
    overflow-wrap: anywhere;
  }

  @keyframes bow {
    0%,
    100% {
      visibility: visible;
      scale: 0;
    }
    8%,
    92% {
      visibility: visible;
      scale: 1;
    }
  }
</style>
