<script lang="ts">
  import { DICE_SOURCES } from '@shared/game'
  import type { DiceCheck } from '@shared/records'
  import { bridge } from '../state/bridge'
  import { liveQuery } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import { dice, number, oneIn } from '../state/format'
  import Bars from '../ui/charts/Bars.svelte'
  import Chart from '../ui/charts/Chart.svelte'
  import PlayerSelect from '../ui/PlayerSelect.svelte'

  const TITLES = { app: 'The app’s dice', real: 'Real dice' }
  const VERDICTS: Record<DiceCheck['verdict'], (howOften: string) => string> = {
    'too-few': () => 'Too few throws to tell.',
    fair: () => 'These look fair: the differences are no more than luck usually makes.',
    uneven: (howOften) => `A little uneven, though fair dice are at least this uneven ${howOften}.`,
    'very-uneven': (howOften) => `Very uneven: fair dice are at least this uneven ${howOften}.`,
  }

  let chosenId = $state<string>()
  const playerId = $derived(saved.currentId(chosenId))
  const checks = liveQuery(() => bridge.checkDice({ playerId }))
</script>

<div class="row spread fields">
  <h2>Are the dice fair?</h2>
  <PlayerSelect label="Thrown by" bind:playerId={() => playerId, (id) => (chosenId = id)} />
</div>
{#if checks.value}
  <div class="columns">
    {#each DICE_SOURCES as source (source)}
      {const { counts, total, band, chiSquare, chance, verdict } = $derived(checks.value[source])}
      {const bars = $derived(
        counts.map((value, face) => ({
          name: String(face + 1),
          value,
          label: number(value),
        })),
      )}
      {const isTested = $derived(verdict !== 'too-few')}
      <section class="card">
        <Chart
          title={TITLES[source]}
          height="10rem"
          table={() => ({
            columns: ['Face', 'Times thrown'],
            rows: bars.map(({ name, label }) => [name, label]),
          })}
        >
          {#snippet children(plot)}<Bars
              {...plot}
              {bars}
              band={isTested ? band : undefined}
            />{/snippet}
        </Chart>
        <p><strong>{VERDICTS[verdict](oneIn(chance, 'time'))}</strong></p>
        <p class="soft">
          {dice(total)} thrown.
          {#if isTested}Fair dice normally stay in the band, from {number(band.low)} to {number(
              band.high,
            )} of each face. Chi-square is {number(chiSquare, 1)}.{/if}
        </p>
      </section>
    {/each}
  </div>
{/if}

<style>
  h2 {
    font-size: 1.5rem;
  }
</style>
