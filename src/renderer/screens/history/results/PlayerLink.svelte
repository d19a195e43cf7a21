<script lang="ts">
  import { link } from '../../../state/navigation.svelte'
  import { saved } from '../../../state/saved.svelte'
  import PlayerName from '../../../ui/PlayerName.svelte'
  import Token from '../../../ui/Token.svelte'

  const { playerId }: { playerId: string } = $props()
  const player = $derived(saved.participant(playerId))
</script>

<svelte:element
  this={player.token === 'former' ? 'span' : 'a'}
  href={link('records', playerId)}
  class="who"
>
  <Token of={player} size="2.2rem" /><PlayerName of={player} />
</svelte:element>

<style>
  .who {
    display: inline-flex;
    align-items: center;
    gap: var(--space-s);
    max-width: min(20rem, 30cqw);
    border-radius: var(--radius-xl);
    font: 500 var(--text-l) var(--heading);
    text-decoration: none;
    vertical-align: middle;
  }

  a.who:hover {
    text-decoration: underline;
  }
</style>
