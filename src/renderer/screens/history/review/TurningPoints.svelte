<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { t } from '@shared/messages'
  import type { Scene } from '../../../games/view'
  import type { Autoplay } from './autoplay.svelte'
  import { momentAt, type Swing } from './story'
  import TurningPoint from './TurningPoint.svelte'

  interface Props {
    ending: Scene
    swings: Swing[]
    autoplay: Autoplay
    /** The review's cursor. */
    at: number
    onwatch: () => void
  }
  const { ending, swings, autoplay, at, onwatch }: Props = $props()
  const { past } = $derived(ending)
  const isWatching = $derived(autoplay.showing === 'highlights')

  /** Plays one turning point, or else all the highlights. */
  function watch(swing?: Swing) {
    if (swing) autoplay.showMoment(swing.at)
    else autoplay.toggleHighlights()
    if (autoplay.showing) onwatch()
  }

  const current = $derived(
    swings.find((swing) => momentAt(past, swing.at).includes(autoplay.next ?? at)) ??
      swings.find((swing) => swing.at === at),
  )
</script>

<section class="card">
  <header>
    <h2>{t('review.turningPoints')}</h2>
    <button onclick={() => watch()}>
      {#if isWatching}<Pause />{t('story.stopHighlights')}{:else}<Play />{t(
          'story.highlights',
        )}{/if}
    </button>
  </header>
  <ol>
    {#each swings as swing (swing.at)}
      <li>
        <button class="quiet" aria-current={swing === current} onclick={() => watch(swing)}>
          <TurningPoint {ending} {swing} />
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3xs) var(--space-s);
  }

  header button {
    min-height: 2.2rem;
    padding: 0 var(--space-s);
  }

  ol {
    margin: var(--space-xs) calc(-1 * var(--space-s)) calc(-1 * var(--space-xs));
  }

  li button {
    display: grid;
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: var(--space-xs) var(--space-s);
    border-radius: var(--radius-m);
    font: inherit;
    line-height: calc(1.25 + var(--marks));
    text-align: start;
    overflow-wrap: anywhere;
  }

  li button[aria-current='true'] {
    background: var(--well);
  }
</style>
