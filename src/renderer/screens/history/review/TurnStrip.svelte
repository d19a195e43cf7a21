<script lang="ts">
  import { item } from '@shared/lists'
  import { number } from '../../../state/format'
  import type { Participant } from '../../../state/seating'
  import { colourOf } from '../../../ui/animals/look'
  import type { Scale } from '../../../ui/charts/Chart.svelte'
  import Pin from '../../../ui/charts/Pin.svelte'
  import type { Turn } from './story'

  interface Props {
    turns: Turn[]
    players: Participant[]
    picked: number | null
    x: Scale
    rem: number
  }
  const { turns, players, picked, x, rem }: Props = $props()
</script>

{#each turns as { seat, from, to, gain } (from)}
  {const player = $derived(item(players, seat))}
  {const span = $derived(x(to) - x(from) - 1.5)}
  {const label = $derived(number(gain))}
  {const spare = $derived(span - (label.length * 0.5 + 0.2) * rem)}
  {const inset = $derived(spare > 1.4 * rem ? 1.4 * rem : 0)}
  <g class={{ faded: picked !== null && picked !== seat }} transform="translate({x(from)})">
    <rect
      width={Math.max(1, span)}
      height={1.4 * rem}
      rx={0.3 * rem}
      style:fill={colourOf(player)}
    />
    {#if inset}<Pin of={player} x={spare / 2} y={0.7 * rem} size={1.2 * rem} />{/if}
    {#if spare > 0}<text x={(span + inset) / 2} y={rem}>{label}</text>{/if}
  </g>
{/each}

<style>
  text {
    fill: var(--card);
    text-anchor: middle;
  }

  .faded {
    opacity: 0.2;
  }
</style>
