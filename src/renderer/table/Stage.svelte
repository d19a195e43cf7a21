<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import { sentences, type Narration, type Touches } from '../games/view'
  import { viewOf } from '../games/views'
  import Field from '../ui/scenery/Field.svelte'
  import Banner from './Banner.svelte'
  import type { Playback } from './playback.svelte'
  import Seats from './Seats.svelte'
  import { announcementOf, narrationOf, praiseOf, stakesOf } from './narration'

  interface Props {
    playback: Playback
    touches?: Touches
    cheers?: string[]
    /** A review lists the scores itself, and has less room. */
    isSmall?: boolean
    /** Takes the place of the seats and the board, with its own words for the banner. */
    finale?: { narration: Narration; picture: Snippet }
    /** In the banner, and at either end of the controls' row. */
    aside?: Snippet
    start?: Snippet
    end?: Snippet
    children?: Snippet
    footer?: Snippet
  }
  const {
    playback,
    touches,
    cheers = [],
    isSmall = false,
    finale,
    aside,
    start,
    end,
    children,
    footer,
  }: Props = $props()
  const { scene } = $derived(playback)
  const { frame, players, isPraised, tempo } = $derived(scene)
  const { Board, Tray } = $derived(viewOf(playback.game.kind))

  const praise = $derived(isPraised ? [praiseOf(scene)] : [])
  const hasSeats = $derived(!isSmall && !finale)

  // Depends only on the frame, so a throw is announced once, after its dice have landed.
  const heard = $derived(frame && untrack(() => announcementOf(scene, cheers)))

  // A review that opens at the end starts with its story, which already gives the result.
  const openedAt = untrack(() => frame.at)
  let hasMoved = $state(false)
  $effect(() => {
    if (frame.at !== openedAt) hasMoved = true
  })
</script>

<Field horizon={players.length > 2 && hasSeats ? '27%' : '24%'} isPlaying={!finale}>
  <div
    class={['stage', { isSmall, isPair: players.length === 2 && hasSeats, hasTray: Tray }]}
    style:--tempo={tempo}
  >
    <div class="top">
      <Banner
        narration={finale?.narration ?? narrationOf(scene)}
        cheers={[...praise, ...(scene.motion ? [] : cheers)]}
        stakes={sentences(...stakesOf(scene))}
        {aside}
      />
      {#if hasSeats}<Seats {scene} />{/if}
    </div>
    <div class="unseen" role="status">
      {#if hasMoved || !(isSmall && finale)}{#key frame.at}<p>{heard}</p>{/key}{/if}
    </div>
    <div class={['board', { isFinale: finale }]}>
      {#if finale}{@render finale.picture()}{:else}<Board {scene} {touches} />{/if}
    </div>
    <div class="bottom">
      <div class="corner">{@render start?.()}</div>
      <div class="controls">
        {#if Tray && !finale}<Tray {scene} {touches} />{/if}
        {@render children?.()}
      </div>
      <div class="corner">{@render end?.()}</div>
    </div>
    {@render footer?.()}
  </div>
</Field>

<style>
  .stage {
    --big: 1.9em;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    font-size: clamp(0.72rem, min(2.17cqh, 1.6cqw), 1.2rem);
  }

  .isSmall {
    --largest-words: 1.35em;
    --banner-width: 64em;
    font-size: clamp(0.7rem, 2.9cqh, 0.9rem);
  }

  .top {
    z-index: 2;
    display: grid;
    grid-template: 'seats' auto 'banner' auto / minmax(0, 1fr);
    padding: var(--em-l) var(--em-xl) 0;
  }

  .top > :global(ol) {
    margin-bottom: var(--em-s);
  }
  .board {
    container-type: size;
    position: relative;
    z-index: 3;
    flex: 1;
    pointer-events: none;
  }
  .isFinale {
    z-index: 1;
  }

  .board > :global(*) {
    pointer-events: auto;
  }

  /* As tall as the tallest controls, so that asking a sum takes nothing from the board. */
  .bottom {
    z-index: 4;
    display: grid;
    flex: none;
    grid-template-columns: minmax(min-content, 1fr) minmax(0, auto) minmax(min-content, 1fr);
    align-items: end;
    gap: var(--em-xs);
    height: 7.6em;
    padding: 0 var(--em-m) var(--em-m);
  }

  .isSmall:not(.hasTray) .bottom {
    height: 0;
  }
  .isSmall .bottom {
    font-size: var(--text-smaller);
  }
  .controls {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--em-l);
    height: 6.9em;
  }
  .corner {
    display: flex;
    gap: var(--em-xs);
  }
  .corner:last-child {
    justify-content: end;
  }

  @container field (height < 28rem) {
    .top,
    .bottom {
      font-size: var(--text-small);
    }
  }

  @container field (aspect-ratio >= 1.15) {
    .isPair .top {
      grid-template: '. banner .' auto / 1fr min(38em, 50%) 1fr;
    }
    .isPair .top > :global(ol) {
      margin-bottom: 0;
    }
  }
</style>
