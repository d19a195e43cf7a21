<script lang="ts">
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { t } from '@shared/messages'
  import type { ClassExperiment } from '@shared/model/lab'
  import LabChart from '../../../games/LabChart.svelte'
  import { viewOf } from '../../../games/views'
  import { dotList } from '../../../state/format'
  import IconButton from '../../../ui/IconButton.svelte'
  import PresenterKeys from '../PresenterKeys.svelte'
  import ComputersTurn from './ComputersTurn.svelte'
  import type { Experimenter } from './experimenter.svelte'
  import FigureTable from './FigureTable.svelte'
  import { legendOf, tableOf, conclusionOf } from './chartData'
  import Legend from './Legend.svelte'
  import NewExperiment from './NewExperiment.svelte'
  import Options from './Options.svelte'
  import OurResults from './OurResults.svelte'
  import Plot from './Plot.svelte'
  import TrialDice from './TrialDice.svelte'

  const { experimenter, experiment }: { experimenter: Experimenter; experiment: ClassExperiment } =
    $props()
  const { variant, computer, next, freshFrom, isRunning } = $derived(experimenter)
  const { kind, lastStep, trial, at } = $derived(experiment)
  const chartData = $derived({ experiment, computer })

  let dialog = $state<'new' | 'options' | null>(null)
  let ourResults = $state<OurResults>()
  const onclose = () => (dialog = null)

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
    <LabChart
      kind={variant.kind}
      rules={viewOf(variant.kind).describeRules(variant.rules)}
      title={t(`${kind}.experiment.question`)}
      legend={dotList(...Object.values(legendOf(chartData)).flatMap((words) => words || []))}
      about={[[t('experiment.seedName'), experiment.seed]]}
      height="13rem"
      table={() => tableOf(chartData)}
    >
      {#snippet tools()}
        <button class="quiet" disabled={isRunning} onclick={() => (dialog = 'new')}>
          {t('experiment.new')}
        </button>
        <IconButton
          icon={Undo}
          label={t('experiment.undo', { step: lastStep ?? 'none' })}
          disabled={!lastStep || isRunning}
          onclick={() => experimenter.undo()}
        />
        <IconButton
          icon={Sliders}
          label={t('experiment.options')}
          onclick={() => (dialog = 'options')}
        />
      {/snippet}
      {#snippet key()}<Legend {...chartData} />{/snippet}
      {#snippet children(plot)}<Plot {...plot} {...chartData} {freshFrom} />{/snippet}
    </LabChart>
    <div class="news" role="status">
      {#if experimenter.problem}
        <p class="problem">{experimenter.problem}</p>
      {:else if trial}
        {#key at}<TrialDice {kind} {trial} />{/key}
      {:else}
        <p>{next === 'guess' ? t(`${kind}.experiment.opening`) : conclusionOf(experiment)}</p>
      {/if}
    </div>
  </section>

  <div class="side">
    <OurResults bind:this={ourResults} {experimenter} />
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

  .news {
    display: grid;
    align-items: center;
    min-height: 2.3rem;
    margin-block-start: var(--space-2xs);
  }

  .news p {
    font: 500 clamp(1rem, 1.8cqw, 1.4rem) / calc(1.2 + var(--marks)) var(--heading);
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
