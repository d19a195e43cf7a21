<script lang="ts">
  import { MAX_SEED, type Outcome } from '@shared/lab'
  import { GAMES, type Measure, type Variant } from '@shared/games'
  import { range } from '@shared/lists'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { count, number, percent } from '../state/format'
  import { bins, binSize, reach } from '../ui/charts/bins'
  import DataTable from '../ui/charts/DataTable.svelte'
  import Histogram from '../ui/charts/Histogram.svelte'

  import LabChart from '../games/LabChart.svelte'
  import MeasureChoice from './MeasureChoice.svelte'
  import { MEASURE_NAMES } from './measures'
  import { notebook } from './notebook.svelte'
  import { Simulator } from './simulator.svelte'

  const { variant, seats }: { variant: Variant; seats: number } = $props()

  const simulator = new Simulator()

  const { seed, showsExact } = $derived(notebook)

  const kind = $derived(variant.kind)
  let measure = $derived<Measure>(GAMES[kind].measures[0])
  const experiment = $derived({ ...variant, seats, measure })
  const answer = query(() => bridge.exactOutcome(experiment))
  const { shown, goal } = $derived(simulator)
  const exact = $derived(showsExact ? answer.value : undefined)
  const usualValues = $derived(reach(answer.value?.shares ?? [1]))
  // A rare trial stretches the axis, but leaves each bar standing for the same values.
  const values = $derived(Math.max(usualValues, shown?.counts.length ?? 0))
  const barsOf = (shares: number[]) => bins(shares, values, binSize(usualValues))

  $effect(() => {
    void experiment
    return () => simulator.clear()
  })

  function figures(outcome: Outcome | null | undefined): string[] {
    if (!outcome) return []
    const { mean, median, shares, chances } = outcome
    const chanceOf = (share: number) => percent(share, 2)
    return [
      number(mean, 2),
      number(median, Number.isInteger(median) ? 0 : 1),
      ...[shares[0] ?? 0, ...chances.win, chances.draw].map(chanceOf),
    ]
  }

  const simulated = $derived(figures(shown))
  const expected = $derived(figures(exact))
  const names = $derived([
    'Mean',
    'Median',
    'Chance of zero',
    ...range(seats, 1).map((seat) => `Seat ${seat} wins`),
    'Draw',
  ])

  const key = $derived(
    [
      shown && `The bars are ${count(shown.trials, 'trial')}, with seed ${shown.seed}.`,
      exact && 'The line is the exact answer.',
    ]
      .filter(Boolean)
      .join(' '),
  )

  function table() {
    const rows = range(values).map((value) => [
      value,
      shown?.counts[value] ?? 0,
      ...[shown, ...(exact ? [exact] : [])].map((outcome) =>
        Number((outcome?.shares[value] ?? 0).toFixed(8)),
      ),
    ])
    return {
      columns: [
        MEASURE_NAMES[measure],
        'Trials',
        'Simulated share',
        ...(exact ? ['Exact share'] : []),
      ],
      rows,
    }
  }
</script>

<section class="card row fields" aria-label="Run">
  <MeasureChoice {kind} bind:measure />
  <fieldset class="field">
    <legend>Run this many trials</legend>
    <div class="row">
      {#each [10, 100, 10_000, 1_000_000] as trials (trials)}
        <button
          class="primary"
          onclick={() => simulator.start({ ...experiment, trials, seed: seed ?? undefined })}
        >
          {number(trials)}
        </button>
      {/each}
      <button disabled={goal === null} onclick={() => simulator.stop()}>Stop</button>
    </div>
  </fieldset>
  <label class="field">
    <span>Seed, to repeat a run</span>
    <input type="number" min="0" max={MAX_SEED} placeholder="Any" bind:value={notebook.seed} />
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={notebook.showsExact} /> Show the exact answer
  </label>
</section>

<div class="results">
  <section class="card">
    <LabChart {variant} {key} title={MEASURE_NAMES[measure]} {table}>
      {#snippet children(plot)}
        <Histogram
          {...plot}
          bars={barsOf(shown?.shares ?? [])}
          outline={exact && barsOf(exact.shares)}
          xLabel={MEASURE_NAMES[measure]}
        />
        {#if !shown && !exact}
          <text class="hint" x={plot.width / 2} y={plot.height * 0.4}>
            What shape will it make? Guess, then run some trials.
          </text>
        {/if}
      {/snippet}
    </LabChart>
    <div class="row">
      {#if goal !== null}<progress aria-label="Trials run" max={goal} value={shown?.trials ?? 0}
        ></progress>{/if}
      <p class="soft" role="status" aria-busy={goal !== null}>
        {key}
      </p>
    </div>
  </section>
  <section class="card" aria-label="Figures">
    <DataTable
      columns={['Figure', 'Simulated', 'Exact']}
      rows={names.map((name, row) => [name, simulated[row] ?? '–', expected[row] ?? '?'])}
    />
    <p class="soft">A trial is one whole game. It never enters History.</p>
  </section>
</div>

<style>
  .results {
    display: flex;
    flex-wrap: wrap;
    gap: var(--gap);
  }

  .results > :first-child {
    flex: 100 1 28rem;
  }

  .results > :last-child {
    flex: 1 1 21rem;
  }

  [type='number'] {
    width: 9rem;
  }

  .check {
    min-height: 2.5rem;
  }

  .hint {
    font-size: 1.05rem;
    text-anchor: middle;
  }
</style>
