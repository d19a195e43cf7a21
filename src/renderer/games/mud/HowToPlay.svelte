<script lang="ts">
  import { range, sum } from '@shared/lists'
  import { FACES } from '@shared/faces'
  import type { MudRules } from '@shared/games/mud'
  import { count, dice } from '../../state/format'
  import Faces from '../../ui/Faces.svelte'
  import Token from '../../ui/Token.svelte'
  import Steps from '../Steps.svelte'
  import { anyOf } from './narration'

  const { rules }: { rules: MudRules } = $props()

  const repeated = (faces: number[], times: number) =>
    range(times).map((die) => faces[die % faces.length] ?? 1)
  const clean = $derived(
    repeated(
      FACES.filter((face) => !rules.stuckFaces.includes(face)),
      Math.min(3, rules.dice),
    ),
  )
  const spoiled = $derived(clean.with(0, rules.stuckFaces[0] ?? 2))
  const isGentle = $derived(rules.scoring === 'gentle')
  const sunk = $derived(repeated(rules.stuckFaces, rules.dice))
</script>

{#snippet scoring()}<Faces faces={clean} size="2.8rem" /> = {sum(clean)}{/snippet}
{#snippet sticking()}
  <Faces faces={spoiled} stuck={[true]} size="2.8rem" /> = {isGentle ? sum(spoiled.slice(1)) : 0}
{/snippet}
{#snippet ending()}<Faces faces={sunk} stuck={sunk.map(Boolean)} size="2.2rem" />{/snippet}
{#snippet winning()}
  <Token of={{ token: 'pig' }} size="3.6rem" /> 78 &gt; 24 <Token of={{ token: 'duck' }} />
{/snippet}

<Steps
  steps={[
    [
      scoring,
      `Throw ${dice(rules.dice)}. If you get no ${anyOf(rules)}, add up the pips and score them.`,
    ],
    [
      sticking,
      `Any ${anyOf(rules)} is stuck in the mud. ${isGentle ? 'The other dice still score.' : 'That throw scores nothing.'}`,
    ],
    [ending, 'Keep throwing the free dice until every one is stuck. You never lose points.'],
    [winning, `After ${count(rules.turns, 'turn')} each, the highest total wins. It is all luck!`],
  ]}
/>
