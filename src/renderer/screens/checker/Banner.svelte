<script lang="ts">
  import type { Snippet } from 'svelte'
  import Animal from '../../ui/animals/Animal.svelte'
  import type { Pose } from '../../ui/animals/poses'

  interface Props {
    pose: Pose
    colour?: string
    children: Snippet
  }
  const { pose, colour = 'var(--card)', children }: Props = $props()
</script>

<div class="card" style:--colour={colour}>
  <span><Animal of={{ token: 'owl' }} {pose} tempo={0} /></span>
  <div class="words">{@render children()}</div>
</div>

<style>
  .card {
    display: flex;
    align-items: center;
    gap: var(--space-l);
    padding-block: var(--space-s);
    border: 0.14rem solid var(--colour);
    background: color-mix(in srgb, var(--colour) 8%, var(--card));
  }

  span {
    flex: 0 0 3.8rem;
  }

  .words {
    display: grid;
    gap: var(--space-2xs);
    min-width: 0;
  }
</style>
