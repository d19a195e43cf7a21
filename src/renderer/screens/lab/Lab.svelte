<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { t } from '@shared/messages'
  import { offerToPrint } from '../../state/printing.svelte'
  import { saved } from '../../state/saved.svelte'
  import Choice from '../../ui/Choice.svelte'
  import DiceCheck from './DiceCheck.svelte'
  import ClassGoes from './experiment/ClassGoes.svelte'
  import Experiment from './experiment/Experiment.svelte'
  import { experimenterOf } from './experiment/experimenter.svelte'
  import Questions from './Questions.svelte'
  import { labState, topics } from './state.svelte'

  let lab = $state<HTMLElement>()
  const options = topics()
  const { topic } = $derived(labState)
  const experimenter = $derived(experimenterOf(saved.groupId))
  const { experiment, throws, variant } = $derived(experimenter)

  // An import, a restore or a merge may have changed it.
  $effect(() => {
    void [saved.players, saved.gamesRevision]
    const shown = experimenter
    untrack(() => shown.refresh())
  })

  $effect(() => {
    void topic
    const shown = experimenter
    return () => shown.leave()
  })

  async function toChart() {
    experimenter.chartThrows()
    await tick()
    lab?.focus()
  }

  offerToPrint(() =>
    topic === 'experiment'
      ? { ...variant, sheet: 'classChart', id: experiment?.id ?? undefined }
      : labState.choice.variant,
  )
</script>

{#if throws}
  <ClassGoes {variant} goes={throws.goes} ondone={toChart} />
{:else}
  <div class="lab" tabindex="-1" bind:this={lab}>
    <h1 class="unseen">{t('lab.title')}</h1>
    <div class="row spread">
      <Choice legend={t('lab.question')} hideLegend {options} bind:value={labState.topic} />
    </div>
    {#if topic === 'dice'}
      <DiceCheck />
    {:else if topic !== 'experiment'}
      <Questions {topic} />
    {:else if experiment}
      {#key experimenter}<Experiment {experimenter} {experiment} />{/key}
    {/if}
  </div>
{/if}

<style>
  .lab {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
    min-height: 100%;
  }

  @container app (46rem <= width < 70rem) {
    .row :global(label) {
      min-height: 1.9rem;
      padding-inline: var(--space-xs);
      font-size: clamp(0.8rem, 1.5cqw, 1rem);
    }
  }
</style>
