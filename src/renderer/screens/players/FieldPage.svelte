<script lang="ts">
  import type { Snippet } from 'svelte'
  import Field from '../../ui/scenery/Field.svelte'

  const { children }: { children: Snippet } = $props()
</script>

<div class="fills-window">
  <Field horizon="22%">
    <div class="scroller">
      <div class="page">{@render children()}</div>
    </div>
  </Field>
</div>

<style>
  .fills-window {
    height: 100%;
  }

  .scroller {
    position: relative;
    flex: 1;
    padding: var(--space-m) var(--margin) var(--margin);
    overflow-y: auto;
  }
</style>
