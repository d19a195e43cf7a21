<script lang="ts">
  import { t } from '@shared/messages'
  import { meadowAfter, type Arrival } from '@shared/model/meadow'
  import { pictureOf, SCENERY } from './arrivals'
  import { answerTap } from './tap'

  interface Props {
    games: number
    /** Given this, they fill the meadow and are buttons. Otherwise they keep to its edges. */
    onchoose?: (arrival: Arrival) => void
  }
  const { games, onchoose }: Props = $props()

  const shown = $derived(
    (Object.keys(SCENERY) as Arrival[]).filter((arrival) => meadowAfter(games).includes(arrival)),
  )

  /** Whatever is far goes to the horizon and whatever is near to the bottom, to leave the board clear. */
  function topOf(y: number): string {
    if (y < 0) return `calc(var(--horizon) * ${1 + y / 100})`
    const down = onchoose ? y : y < 50 ? y * 0.12 : 94 - (100 - y) * 0.3
    return `calc(var(--horizon) + (100% - var(--horizon)) * ${down / 100})`
  }
</script>

{#each shown as arrival (arrival)}
  {const {
    place: [x, y],
    size,
  } = $derived(SCENERY[arrival])}
  <span style:left="{x}%" style:top={topOf(y)} style:--size={onchoose ? size * 1.7 : size}>
    <img alt="" src={pictureOf(arrival)} draggable="false" data-arrival={arrival} />
    {#if onchoose}
      <button
        class="covering"
        aria-label={t(`meadow.${arrival}`)}
        onclick={({ currentTarget }) => (
          answerTap(currentTarget.previousElementSibling),
          onchoose(arrival)
        )}
      ></button>
    {/if}
  </span>
{/each}

<style>
  span {
    position: absolute;
    width: calc(var(--unit) * var(--size));
    aspect-ratio: 1;
    translate: -50% -100%;
  }

  span:has(:focus-visible) {
    border-radius: var(--radius-l);
    outline: 0.2rem solid var(--ink);
  }

  button {
    opacity: 0;
  }

  img {
    display: block;
    width: 100%;
    transform-origin: bottom;

    @media (prefers-color-scheme: dark) {
      filter: brightness(0.72) saturate(0.8);
    }
  }
</style>
