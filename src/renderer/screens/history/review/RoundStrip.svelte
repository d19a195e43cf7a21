<script lang="ts">
  import { t } from '@shared/messages'
  import { number } from '../../../state/format'
  import type { Scale } from '../../../ui/charts/Chart.svelte'
  import type { Turn } from './story'
  import { stretchesOf } from './timeline'

  const { turns, seats, x, rem }: { turns: Turn[]; seats: number; x: Scale; rem: number } = $props()

  const [left = 0, right = 0] = $derived(x.range())
  const stretches = $derived.by(() => {
    const fitting = (each: number) => stretchesOf(turns, seats, (right - left) / (each * rem))
    const narrow = fitting(2)
    // A range needs more room than one round's number.
    return narrow.every(({ first, last }) => first === last) ? narrow : fitting(4.6)
  })
</script>

<text y={rem}>{t('charts.round')}</text>
{#each stretches as { first, last, from, to } (first)}
  {const span = $derived(x(to) - x(from) - 2)}
  {const label = $derived(first === last ? number(first) : t('charts.range', { first, last }))}
  <rect x={x(from)} width={Math.max(1, span)} height={1.4 * rem} rx={0.3 * rem} />
  {#if span > label.length * 0.5 * rem}
    <text class="rounds" x={x(from) + span / 2} y={rem}>{label}</text>
  {/if}
{/each}

<style>
  rect {
    fill: var(--well);
  }

  .rounds {
    fill: var(--ink);
    text-anchor: middle;
  }
</style>
