<script lang="ts">
  import type { Snippet } from 'svelte'

  interface Props {
    name: string
    about?: string | null
    picture?: Snippet
    /** What can be done with it. */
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
    gap: 0.4rem 0.7rem;
    padding-block: 0.4rem;
    padding-inline: 0.8rem 0.5rem;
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
    font: 600 1.1rem var(--heading);
  }
</style>
