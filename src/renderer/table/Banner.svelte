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
    gap: 0.6em;
    width: min(var(--banner-width, 38em), 100%);
    /* Its height never follows its words, so that the board below keeps still. */
    height: 5.8em;
    padding: 0.2em 0.9em;
    border-radius: 1.4em;
    box-shadow: 0 0.2em 0 #0002;
  }

  .words {
    flex: 1;
    min-width: 0;
    text-align: center;
  }
  .headline {
    font: 600 1.8em / calc(1.1 + var(--marks)) var(--heading);
    overflow-wrap: anywhere;
  }
  .long {
    font-size: 1.3em;
  }
  .detail {
    color: var(--soft-ink);
    font-size: 1.03em;
    font-weight: 700;
    line-height: calc(1.2 + var(--marks));
  }

  .cheers {
    position: absolute;
    z-index: 20;
    inset: calc(100% - 0.3em) -2em auto;
    display: grid;
    justify-items: center;
    gap: 0.2em;
    pointer-events: none;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.4em;
    padding-block: 0.2em;
    padding-inline: 0.5em 0.9em;
    border: 0.15em solid var(--action);
    border-radius: 1.2em;
    background: var(--card);
    font: 500 1.05em var(--heading);
    animation: arrive calc(var(--tempo) * 300ms) ease-out;
  }

  .stakes {
    padding-inline: 0.9em;
    border-color: var(--card);
    background: var(--ink);
    color: var(--card);
    font-size: 1.15em;
    text-align: center;
  }

  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
