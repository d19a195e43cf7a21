<script lang="ts">
  import { MAX_SEED, type Outcome } from '@shared/lab'
  import { GAMES, type Measure, type Variant } from '@shared/games'
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { number, percent } from '../state/format'
  import { bins, binSize, reach } from '../ui/charts/bins'
  import DataTable from '../ui/charts/DataTable.svelte'
  import Histogram from '../ui/charts/Histogram.svelte'
  import LabChart from '../games/LabChart.svelte'
  import { viewOf } from '../games/views'
  import MeasureChoice from './MeasureChoice.svelte'
  import { notebook } from './notebook.svelte'
  import { Simulator } from './simulator.svelte'

  const { variant, seats }: { variant: Variant; seats: number } = $props()

  const simulator = new Simulator()

  const { seed, showsExact } = $derived(notebook)

  const kind = $derived(variant.kind)
  let measure = $derived<Measure>(GAMES[kind].measures[0])
  const measureName = $derived(viewOf(kind).lab.measures[measure].name())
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
    return [
      number(mean, 2),
      number(median, Number.isInteger(median) ? 0 : 1),
      ...[shares[0] ?? 0, ...chances.win, chances.draw].map((share) => percent(share, 2)),
    ]
  }

  const simulated = $derived(figures(shown))
  const expected = $derived(figures(exact))
  const figureNames = $derived([
    t('lab.mean'),
    t('lab.median'),
    t('lab.chanceOfZero'),
    ...range(seats, 1).map((seat) => t('lab.seatWins', { seat })),
    t('common.draw'),
  ])

  const legend = $derived(
    [
      shown && t('lab.barsLegend', { trials: shown.trials, seed: shown.seed }),
      exact && t('lab.lineLegend'),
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
        measureName,
        t('lab.trials'),
        t('lab.simulatedShare'),
        ...(exact ? [t('lab.exactShare')] : []),
      ],
      rows,
    }
  }
</script>

<section class="card row fields" aria-label={t('lab.run')}>
  <MeasureChoice {kind} bind:measure />
  <fieldset class="field">
    <legend>{t('lab.runTrials')}</legend>
    <div class="row">
      {#each [10, 100, 10_000, 1_000_000] as trials (trials)}
        <button
          class="primary"
          onclick={() => simulator.start({ ...experiment, trials, seed: seed ?? undefined })}
        >
          {number(trials)}
        </button>
      {/each}
      <button disabled={goal === null} onclick={() => simulator.stop()}>{t('lab.stop')}</button>
    </div>
  </fieldset>
  <label class="field">
    <span>{t('lab.seed')}</span>
    <input
      type="number"
      min="0"
      max={MAX_SEED}
      placeholder={t('lab.anySeed')}
      bind:value={notebook.seed}
    />
  </label>
  <label class="check">
    <input type="checkbox" bind:checked={notebook.showsExact} />
    {t('lab.showExact')}
  </label>
</section>

<div class="results">
  <section class="card">
    <LabChart {variant} {legend} title={measureName} {table}>
      {#snippet children(plot)}
        <Histogram
          {...plot}
          bars={barsOf(shown?.shares ?? [])}
          outline={exact && barsOf(exact.shares)}
          xLabel={measureName}
        />
        {#if !shown && !exact}
          <text class="hint" x={plot.width / 2} y={plot.height * 0.4}>
            {t('lab.guessShape')}
          </text>
        {/if}
      {/snippet}
    </LabChart>
    <div class="row">
      {#if goal !== null}<progress
          aria-label={t('lab.trialsRun')}
          max={goal}
          value={shown?.trials ?? 0}
        ></progress>{/if}
      <p class="soft" role="status" aria-busy={goal !== null}>
        {legend}
      </p>
    </div>
  </section>
  <section class="card" aria-label={t('lab.figures')}>
    <DataTable
      columns={[t('lab.figure'), t('lab.simulated'), t('lab.exact')]}
      rows={figureNames.map((name, row) => [name, simulated[row] ?? '–', expected[row] ?? '?'])}
    />
    <p class="soft">{t('lab.trialHint')}</p>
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
