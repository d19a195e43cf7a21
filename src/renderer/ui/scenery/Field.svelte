<script lang="ts">
  import type { Snippet } from 'svelte'
  import Meadow from './Meadow.svelte'
  import Sky from './Sky.svelte'

  /** `horizon` is how far down the grass begins. The children are a column that fills the field. */
  const { horizon = '28%', children }: { horizon?: string; children: Snippet } = $props()
</script>

<div class="outdoors">
  <div class="scenery mirrored" aria-hidden="true" style:--horizon={horizon}><Sky /><Meadow /></div>
  {@render children()}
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

  /* It has a layer of its own, so that it is painted once however much moves over it. */
  .scenery {
    --unit: min(0.7cqw, 1.1cqh);
    position: absolute;
    z-index: -1;
    inset: 0;
    background: var(--grass);
    will-change: transform;
  }

  @media (forced-colors: active) {
    .scenery {
      display: none;
    }
  }
</style>
