<script lang="ts">
  import { link } from '../app/navigation.svelte'
  import { saved } from '../app/saved.svelte'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'

  const { playerId }: { playerId: string } = $props()
  const sitter = $derived(saved.sitter(playerId))
</script>

<svelte:element
  this={sitter.token === 'former' ? 'span' : 'a'}
  href={link('player', playerId)}
  class="who"
>
  <Token of={sitter} size="2.2rem" /><PlayerName of={sitter} />
</svelte:element>

<style>
  .who {
    display: inline-flex;
    align-items: center;
    gap: 0.6rem;
    max-width: min(20rem, 30cqw);
    border-radius: 1.2rem;
    font: 500 1.1rem var(--heading);
    text-decoration: none;
    vertical-align: middle;
  }

  a.who:hover {
    text-decoration: underline;
  }
</style>
