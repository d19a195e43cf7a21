<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Narration } from '../games/view'
  import Star from '../ui/Star.svelte'

  interface Props {
    narration: Narration
    stakes: string
    cheers: string[]
    aside?: Snippet
  }
  const { narration, stakes, cheers, aside }: Props = $props()

  const SIZES = ['var(--largest-words, 1em)', '1em', '0.85em', '0.72em']

  /** Long names, and languages with longer words, get smaller type. */
  function fit(words: HTMLElement) {
    void [narration.headline, narration.detail]
    SIZES.some((size) => {
      words.style.fontSize = size
      return words.offsetHeight <= (words.parentElement?.clientHeight ?? 0)
    })
  }
</script>

<div class="banner card">
  <!-- The table's status says the same once the dice have landed. -->
  <div class="words" aria-hidden="true" {@attach fit}>
    <p class={['headline', { long: narration.headline.length > 36 }]}>{narration.headline}</p>
    <p class="detail">{narration.detail}</p>
  </div>
  {@render aside?.()}
  <ul class="cheers" aria-hidden="true">
    {#if stakes}{#key stakes}<li class="stakes">{stakes}</li>{/key}{/if}
    {#each cheers as cheer (cheer)}<li><Star />{cheer}</li>{/each}
  </ul>
</div>

<style>
  .banner {
    position: relative;
    display: flex;
    grid-area: banner;
    align-items: center;
    justify-self: center;
    gap: var(--em-s);
    width: min(var(--banner-width, 38em), 100%);
    /* Its height is fixed, so that the board below keeps still. */
    height: 5.8em;
    padding: var(--em-2xs) var(--em-l);
    border-radius: calc(1.4 * var(--em-l));
    box-shadow: 0 0.2em 0 #0002;
  }

  .words {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
  .headline {
    font: 600 var(--text-huge) / calc(1.1 + var(--marks)) var(--heading);
    overflow-wrap: anywhere;
  }
  .long {
    font-size: var(--text-larger);
  }
  .detail {
    color: var(--soft-ink);
    font-size: var(--text-same);
    font-weight: 700;
    line-height: calc(1.2 + var(--marks));
  }

  .cheers {
    position: absolute;
    z-index: 20;
    inset: calc(100% - 0.3em) -2em auto;
    display: grid;
    justify-items: center;
    gap: var(--em-2xs);
    pointer-events: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--em-xs);
    padding-block: var(--em-2xs);
    padding-inline: var(--em-s) var(--em-l);
    border: 0.15em solid var(--action);
    border-radius: calc(1.2 * var(--em-l));
    background: var(--card);
    font: 500 var(--text-same) var(--heading);
    animation: arrive calc(var(--tempo) * 300ms) ease-out;
  }

  .stakes {
    padding-inline: var(--em-l);
    border-color: var(--card);
    background: var(--ink);
    color: var(--card);
    font-size: var(--text-large);
    text-align: center;
  }

  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
