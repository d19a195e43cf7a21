<script lang="ts">
  import type { RaceRules } from '@shared/games/race'
  import Faces from '../../ui/Faces.svelte'
  import Steps from '../Steps.svelte'
  import Poster from './Poster.svelte'

  const { rules }: { rules: RaceRules } = $props()

  const ending = $derived(
    rules.finish === 'first'
      ? `The first to reach space ${rules.spaces} wins. The others still finish the round.`
      : `Once someone reaches space ${rules.spaces}, finish the round. Whoever is furthest wins.`,
  )
</script>

{#snippet moving()}<Faces faces={[1, 2, 4, 5]} size="2.8rem" /> →{/snippet}
{#snippet chance()}<Faces faces={[3, 6]} size="2.8rem" /> odd or even?{/snippet}
{#snippet verdict()}← wrong <Faces faces={[3]} size="2.8rem" /> right →{/snippet}
{#snippet finish()}<span><Poster from={rules.spaces - 5} on={rules.spaces - 1} /></span>{/snippet}

<Steps
  steps={[
    [moving, 'Roll one die. For a 1, 2, 4 or 5, hop forward that many spaces.'],
    [
      chance,
      'A 3 or a 6 is a chance. Call odd or even, then roll again. Either call is as likely.',
    ],
    [verdict, 'Right? Go forward by your first roll. Wrong? Go back by it, but never behind 0.'],
    [finish, ending],
  ]}
/>

<style>
  span {
    font-size: 0.9rem;
  }
</style>
