<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    name: string
    about?: string | null
    picture?: Snippet
    children: Snippet
  }
  const { name, about, picture, children }: Props = $props()
</script>

<li class="card">
  <span class="picture">{@render picture?.()}</span>
  <span class="what">
    <strong><bdi>{name}</bdi></strong>
    {#if about}<span class="soft">{about}</span>{/if}
  </span>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-xs) var(--space-m);
    padding-block: var(--space-xs);
    padding-inline: var(--space-m) var(--space-s);
  }

  .picture {
    display: grid;
    place-items: center;
    width: 2.5rem;
  }

  .what {
    display: grid;
    flex: 1 1 12rem;
    line-height: calc(1.2 + var(--marks));
    overflow-wrap: anywhere;
  }

  strong {
    font: 600 var(--text-l) var(--heading);
  }
</style>
