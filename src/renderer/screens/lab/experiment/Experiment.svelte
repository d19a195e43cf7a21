<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Redo from '@lucide/svelte/icons/redo-2'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { t } from '@shared/messages'
  import { isInPairs, type ClassExperiment } from '@shared/model/lab'
  import Chart from '../../../ui/charts/Chart.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { titleOf } from '../lessons'
  import { tableOf } from './chartData'
  import ComputersTurn from './ComputersTurn.svelte'
  import Correction from './Correction.svelte'
  import type { Experimenter } from './experimenter.svelte'
  import FigureTable from './FigureTable.svelte'
  import Legend from './Legend.svelte'
  import NewExperiment from './NewExperiment.svelte'
  import News from './News.svelte'
  import Options from './Options.svelte'
  import OurResults from './OurResults.svelte'
  import Plot from './Plot.svelte'
  import PresenterKeys from './PresenterKeys.svelte'
  import SaveChart from './SaveChart.svelte'

  const { experimenter, experiment }: { experimenter: Experimenter; experiment: ClassExperiment } =
    $props()
  const computer = $derived(experimenter.counts.tallies)
  const { next, freshFrom, isRunning } = $derived(experimenter)
  const { lastStep, canRedo, results, usual } = $derived(experiment)
  const chartData = $derived({ experiment, computer })

  /** A number is the index of the result to correct. */
  let dialog = $state<'new' | 'options' | 'save' | number | null>(null)
  let ourResults = $state<OurResults>()
  let svg = $state<SVGSVGElement>()
  const onclose = () => (dialog = null)

  const step = $derived(`${experiment.id} ${experiment.at}`)
  /** The value whose rarity is on show, until the next step. */
  let marked = $derived.by<number | undefined>(() => void step)
  const onmark = $derived(isInPairs(experiment) ? undefined : (value: number) => (marked = value))

  function correct(index?: number) {
    if (index !== undefined && !isRunning) dialog = index
  }

  function onforward() {
    if (experimenter.isBusy || ourResults?.forward()) return
    if (next === 'guess' || next === 'throw') void experimenter.throwForEveryone()
    else if (next === 'reveal') void experimenter.reveal()
    else if (next) void experimenter.addTrials(next)
  }

  /** Undoes only steps that give the same result when they are repeated. */
  function onback() {
    if (isRunning) experimenter.stopTrials()
    else if (lastStep === 'trials' || lastStep === 'reveal') void experimenter.undo()
  }
</script>

<PresenterKeys {onforward} {onback} />

<div class="experiment">
  <section class="card chart">
    <Chart title={titleOf(experiment)} table={() => tableOf(chartData)} bind:svg>
      {#snippet tools()}
        <button class="quiet" disabled={isRunning} onclick={() => (dialog = 'new')}>
          {t('experiment.new')}
        </button>
        <!-- Not disabled, which would drop the focus after the last step. -->
        <IconButton
          icon={Undo}
          label={t('experiment.undo', { step: lastStep ?? 'none' })}
          data-once
          aria-disabled={!lastStep || isRunning}
          onclick={() => experimenter.undo()}
        />
        <IconButton
          icon={Redo}
          label={t('experiment.redo')}
          data-once
          aria-disabled={!canRedo || isRunning}
          onclick={() => experimenter.redo()}
        />
        <IconButton
          icon={Pencil}
          label={t('experiment.correct')}
          aria-disabled={results.length === 0 || isRunning}
          onclick={() => correct(results.at(-1)?.index)}
        />
        <IconButton
          icon={Sliders}
          label={t('experiment.options')}
          onclick={() => (dialog = 'options')}
        />
        <IconButton icon={Download} label={t('lab.save')} onclick={() => (dialog = 'save')} />
      {/snippet}
      {#snippet key()}<Legend {...chartData} />{/snippet}
      {#snippet children(plot)}
        <Plot {...plot} {...chartData} {freshFrom} {marked} {onmark} onresult={correct} />
      {/snippet}
      {#snippet overlay()}
        {#if onmark}
          <!-- What a tap on the chart does, for the keyboard and screen readers. -->
          <input
            class="unseen"
            type="range"
            aria-label={t('lab.howRare')}
            max={usual.high * 3}
            bind:value={() => marked ?? usual.low, onmark}
          />
        {/if}
      {/snippet}
    </Chart>
    <News {experimenter} {experiment} {marked} />
  </section>

  <div class="side">
    <OurResults bind:this={ourResults} {experimenter} {experiment} />
    <ComputersTurn {experimenter} />
    <section class="card figures" aria-label={t('lab.figures')}>
      <FigureTable {...chartData} />
    </section>
  </div>
</div>

{#if dialog === 'new'}
  <NewExperiment {experimenter} {onclose} />
{:else if dialog === 'options'}
  <Options {experimenter} {experiment} {onclose} />
{:else if dialog === 'save' && svg}
  <SaveChart {...chartData} {svg} {onclose} />
{:else if typeof dialog === 'number'}
  <Correction {experimenter} {experiment} first={dialog} {onclose} />
{/if}

<style>
  .experiment {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-m);
  }

  .chart,
  .side {
    display: flex;
    flex-direction: column;
  }

  .chart {
    position: sticky;
    overflow: clip;
    inset-block-start: 0;
    max-height: max(24rem, 100cqh - 6.5rem);
  }

  .chart :global(figure h2) {
    font-size: clamp(1.2rem, 2.4cqw, 1.9rem);
  }

  .chart :global(.plot:has([type='range']:focus-visible)) {
    border-radius: var(--radius-s);
    outline: 0.2rem solid var(--focus);
  }

  .chart :global([aria-disabled='true']) {
    opacity: 0.45;
    cursor: default;
  }

  .side {
    gap: var(--space-s);
    width: 19.5rem;
  }

  .side > :global(.card) {
    padding: var(--space-m) var(--space-l);
  }

  .figures {
    display: grid;
    flex: 1;
  }

  /* On a small projector, the chart gets most of the space. */
  @container app (46rem <= width < 70rem) {
    .side,
    .chart :global(:is(.top > button, ul)) {
      zoom: 0.8;
    }
  }

  @container app (width < 46rem) {
    .side {
      width: auto;
    }

    .experiment {
      grid-template-columns: minmax(0, 1fr);
    }

    .chart {
      position: static;
      min-height: 26rem;
      max-height: none;
    }
  }
</style>
