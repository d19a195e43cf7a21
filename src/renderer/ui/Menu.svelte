<script lang="ts">
  import More from '@lucide/svelte/icons/ellipsis'
  import type { Snippet } from 'svelte'
  import IconButton from './IconButton.svelte'

  const {
    label,
    describedBy,
    children,
  }: { label: string; describedBy?: string; children: Snippet } = $props()
  const id = $props.id()
  let isOpen = $state(false)

  /** Closing first gives the focus back to the button, where a dialog will return it. */
  function closeOnChoice(menu: HTMLElement) {
    menu.addEventListener('click', () => menu.hidePopover(), { capture: true })
  }
</script>

<IconButton icon={More} {label} aria-describedby={describedBy} popovertarget={id} />
<!-- A long list has many menus, so each is filled only once it has been opened. -->
<div class="card" {id} popover onbeforetoggle={() => (isOpen = true)} {@attach closeOnChoice}>
  {#if isOpen}{@render children()}{/if}
</div>

<style>
  div {
    position-area: block-end span-inline-start;
    position-try-fallbacks: flip-block;
    inset: auto;
    margin: var(--space-2xs) 0;
    padding: var(--space-xs);
    border-color: var(--line);
    color: inherit;
  }

  div:popover-open {
    display: grid;
  }

  div > :global(*) {
    justify-content: start;
    white-space: nowrap;
  }
</style>
