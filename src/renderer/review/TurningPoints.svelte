<script lang="ts">
  import Pause from '@lucide/svelte/icons/pause'
  import Play from '@lucide/svelte/icons/play'
  import { facesOf } from '@shared/game'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Scene } from '../games/view'
  import { viewOf } from '../games/views'
  import { percent } from '../state/format'
  import Faces from '../ui/Faces.svelte'
  import type { Replay } from './replay.svelte'
  import { momentAt, type Swing } from './story'

  interface Props {
    ending: Scene
    swings: Swing[]
    replay: Replay
    /** The review's cursor. */
    at: number
    onwatch: () => void
  }
  const { ending, swings, replay, at, onwatch }: Props = $props()
  const { past } = $derived(ending)
  const isWatching = $derived(replay.showing === 'highlights')

  /** One turning point, or else all the highlights. */
  function watch(swing?: Swing) {
    if (swing) replay.showMoment(swing.at)
    else replay.toggleHighlights()
    if (replay.showing) onwatch()
  }

  function recall({ at }: Swing): string[] {
    const told = { ...ending, past: past.slice(0, at + 1), frame: item(past, at) }
    return viewOf(ending.game.kind).story.recall(told)
  }

  function figures({ at, seat }: Swing): string {
    const chanceAt = (at: number) => percent(item(item(past, at).chances.win, seat))
    const round = (item(past, at).event?.round ?? 0) + 1
    return t('story.swing', { round, before: chanceAt(at - 1), after: chanceAt(at) })
  }

  const current = $derived(
    swings.find((swing) => momentAt(past, swing.at).includes(replay.next ?? at)) ??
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
          {#each recall(swing) as sentence (sentence)}<span>{sentence}</span>{/each}
          <span class="soft figures">
            <Faces faces={facesOf(item(past, swing.at).input)} size="1.1rem" />
            {figures(swing)}
          </span>
        </button>
      </li>
    {/each}
  </ol>
</section>

<style>
  header,
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1rem 0.5rem;
  }

  header {
    justify-content: space-between;
  }

  header button {
    min-height: 2.2rem;
    padding: 0 0.6rem;
  }

  ol {
    margin: 0.4rem -0.5rem -0.4rem;
  }

  li button {
    display: grid;
    justify-content: start;
    gap: 0;
    width: 100%;
    padding: 0.35rem 0.5rem;
    border-radius: 0.8rem;
    font: inherit;
    line-height: 1.25;
    text-align: start;
    overflow-wrap: anywhere;
  }

  li button[aria-current='true'] {
    background: var(--well);
  }

  .figures {
    margin-top: 0.15rem;
    font-size: 0.85rem;
  }

  /* At this size a die's own edge is lost on the card, and the pips run together. */
  .figures :global(rect) {
    stroke: var(--soft-ink);
    stroke-width: 5;
  }
</style>
