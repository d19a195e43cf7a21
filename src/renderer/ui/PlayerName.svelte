<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import type { Sitter } from '../app/saved.svelte'

  const { of: sitter }: { of: Sitter } = $props()
</script>

<span class="name" title={sitter.name}>
  <bdi class="clip">{sitter.name}</bdi>
  {#if sitter.computer}<Bot /><span class="unseen">(computer)</span>{/if}
</span>

<style>
  .name {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
    max-width: 100%;
  }
</style>
