<script lang="ts" module>
  /** Kept between screens, so that the meadow does not blink while it is asked for again. */
  let latest = $state.raw({ groupId: '', games: 0 })
</script>

<script lang="ts">
  import type { Snippet } from 'svelte'
  import { bridge } from '../../state/bridge'
  import { isInside } from '../../state/keys'
  import { saved } from '../../state/saved.svelte'
  import Meadow from './Meadow.svelte'
  import Sky from './Sky.svelte'
  import { answerTap } from './tap'

  interface Props {
    /** How far down the grass begins. */
    horizon?: string
    /** A game is saved before its last roll is shown, and the meadow must not give that away. */
    isPlaying?: boolean
    /** Drawn in place of what has come to the meadow. */
    arrivals?: Snippet
    /** A column that fills the field. */
    children: Snippet
  }
  const { horizon = '28%', isPlaying = false, arrivals, children }: Props = $props()
  const { groupId } = $derived(saved)

  $effect(() => {
    const asked = groupId
    if (!isPlaying) void saved.gamesRevision
    void bridge.gamesFinished({ groupId }).then((games) => {
      if (games.ok) latest = { groupId: asked, games: games.value }
    })
  })

  /** The scenery is behind everything, so a tap on nothing else is passed to it. */
  function onpointerdown(event: PointerEvent) {
    if (isInside(event, 'button, a, label, input, .card, .outdoors [role=presentation]')) return
    const under = document.elementsFromPoint(event.x, event.y)
    answerTap(under.find((element) => element.hasAttribute('data-arrival')))
  }
</script>

<div class="outdoors" role="presentation" style:--horizon={horizon} {onpointerdown}>
  <div class="scenery mirrored" aria-hidden="true">
    <Sky /><Meadow />
    {#if !arrivals && latest.groupId === groupId && latest.games > 0}
      {#await import('./Arrivals.svelte') then { default: Arrivals }}<Arrivals
          games={latest.games}
        />{/await}
    {/if}
  </div>
  {@render children()}
  {#if arrivals}<div class="arrivals mirrored">{@render arrivals()}</div>{/if}
</div>

<style>
  .outdoors {
    container: field / size;
    position: relative;
    display: flex;
    flex-direction: column;
    height: 100%;
    overflow: clip;
    isolation: isolate;
  }

  .scenery,
  .arrivals {
    --unit: min(0.7cqw, 1.1cqh);
    position: absolute;
    inset: 0;
  }

  .arrivals {
    z-index: -1;
  }

  /* It has a layer of its own, so that it is painted once however much moves over it. */
  .scenery {
    z-index: -1;
    background: var(--grass);
    will-change: transform;
  }

  @media (forced-colors: active) {
    .scenery {
      display: none;
    }
  }
</style>
