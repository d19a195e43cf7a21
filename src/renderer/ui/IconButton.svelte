<script lang="ts">
  import type { Component } from 'svelte'
  import type { HTMLButtonAttributes } from 'svelte/elements'

  type Props = { icon: Component; label: string } & HTMLButtonAttributes
  const { icon: Icon, label, ...attributes }: Props = $props()
</script>

<button type="button" class="icon quiet" aria-label={label} title={label} {...attributes}>
  <Icon />
</button>
