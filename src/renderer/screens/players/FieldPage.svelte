<script lang="ts">
  import type { Snippet } from 'svelte'
  import { focused } from '../../ui/focus'
  import Field from '../../ui/scenery/Field.svelte'

  const { children }: { children: Snippet } = $props()
</script>

<div class="fills-window">
  <Field horizon="22%">
    <!-- It takes the focus, so that the keyboard scrolls it. -->
    <div class="scroller" tabindex="-1" {@attach focused}>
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
