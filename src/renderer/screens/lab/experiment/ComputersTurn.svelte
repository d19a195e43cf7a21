<script lang="ts">
  import { t } from '@shared/messages'
  import { BATCHES, LARGEST_BATCH } from '@shared/model/lab'
  import type { Experimenter } from './experimenter.svelte'

  const { experimenter }: { experimenter: Experimenter } = $props()
  const { next, addingFrom, isRunning, experiment } = $derived(experimenter)
  const { tallies, isCounting } = $derived(experimenter.counts)
  const counted = $derived(tallies[0]?.total ?? 0)
  const id = $props.id()
</script>

<section class="card" aria-labelledby={id}>
  <h2 {id}>{t('experiment.letComputer')}</h2>
  <div class="batches">
    {#each BATCHES as count (count)}
      <button
        class={{ primary: next === count }}
        aria-disabled={isRunning || isCounting}
        onclick={() => experimenter.addTrials(count)}
      >
        {t('experiment.addTrials', { count })}
      </button>
    {/each}
  </div>
  {#if isCounting}
    <div class="row">
      <progress aria-label={t('lab.trialsRun')} max={experiment?.trials} value={counted}></progress>
    </div>
  {/if}
  {#if addingFrom !== null}
    <div class="row">
      <progress aria-label={t('lab.trialsRun')} max={LARGEST_BATCH} value={counted - addingFrom}
      ></progress>
      <button onclick={() => experimenter.stopTrials()}>{t('lab.stop')}</button>
    </div>
  {:else}
    <button
      class={{ primary: next === 'reveal' }}
      aria-disabled={Boolean(experiment?.exact)}
      onclick={() => experimenter.reveal()}
    >
      {t('lab.showExact')}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    gap: var(--space-s);
  }

  h2 {
    font-size: var(--text-l);
  }

  .batches {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-xs);
  }

  .batches button {
    flex: auto;
    padding-inline: var(--space-s);
  }

  progress {
    flex: 1;
  }

  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
