<script lang="ts">
  import { range } from '@shared/lists'
  import Actor from '../../ui/animals/Actor.svelte'
  import type { Scene } from '../view'
  import { watcherAt, type Layout } from './layout'
  import type { Picture } from './picture'

  const { scene, picture, layout }: { scene: Scene<'mud'>; picture: Picture; layout: Layout } =
    $props()
  const { players, tempo } = $derived(scene)
  const { size } = $derived(layout.thrower)

  const { way } = $derived(layout.watchers)
  const places = $derived(
    range(players.length - 1).map((slot) => watcherAt(layout, slot, players.length - 1)),
  )

  /** The others wait in the order of their turns. */
  const positionOf = (seat: number) =>
    places[(seat - picture.thrower - 1 + players.length) % players.length] ?? layout.thrower
</script>

{#each places.filter(({ endsRow }) => endsRow) as { x, y, size, inRow }, row (row)}
  {const middle = $derived(x - way * size * 0.32 * (inRow - 1))}
  {const length = $derived(size * (0.64 * inRow + 0.24))}
  <span
    class="log"
    style:left="{middle - length / 2}px"
    style:top="{y - size * 0.06}px"
    style:width="{length}px"
    style:height="{size * 0.17}px"
  ></span>
{/each}
{#each players as player, seat (player.id)}
  {const position = $derived(positionOf(seat))}
  <div
    class="player"
    style:width="{size * 0.75}px"
    style:transform="translate({position.x}px, {position.y}px) scale({position.size / size})
    translate(-50%, -100%)"
  >
    <div class="mirrored">
      <Actor of={player} pose={picture.poseOf(seat)} mud={picture.mudOn(seat)} {tempo} />
    </div>
  </div>
{/each}

<style>
  .player {
    position: absolute;
    left: 0;
    transform-origin: 0 0;
    transition: transform calc(var(--tempo) * 600ms) ease-in-out;
  }

  .log {
    position: absolute;
    border-radius: var(--radius-pill);
    background: light-dark(#8a5a33, #54392a);
    forced-color-adjust: none;
  }

  .log::after {
    position: absolute;
    inset-inline-end: 0;
    height: 100%;
    aspect-ratio: 0.75;
    border-radius: 50%;
    background: radial-gradient(closest-side, #b98c57 50%, #dfb77f 54%);
    content: '';
  }
</style>
