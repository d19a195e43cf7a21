<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text'
  import Lightbulb from '@lucide/svelte/icons/lightbulb'
  import { tick, untrack, type Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import { offerToPrint, openPrint } from '../../../state/printing.svelte'
  import { saved } from '../../../state/saved.svelte'
  import IconButton from '../../../ui/IconButton.svelte'
  import { titleOf } from '../lessons'
  import ClassGoes from './ClassGoes.svelte'
  import Experiment from './Experiment.svelte'
  import type { Experimenter } from './experimenter.svelte'

  const { experimenter, back }: { experimenter: Experimenter; back: Snippet } = $props()
  const { experiment, throws, plan, next } = $derived(experimenter)
  const { showGuidance } = $derived(saved.settings)
  let lesson = $state<HTMLElement>()

  const guidance = $derived.by(() => {
    if (next === 'reveal') return t('lesson.reveal')
    if (next === 1) return t(`lesson.${plan.question}.results`)
    return typeof next === 'number'
      ? t('lesson.trials')
      : t(`lesson.${plan.question}.${next ?? 'talk'}`)
  })

  // An import, a restore or a merge may have changed it.
  $effect(() => {
    void [saved.players, saved.gamesRevision]
    untrack(() => experimenter.refresh())
  })

  $effect(() => {
    const shown = untrack(() => experimenter)
    return () => shown.leave()
  })

  async function toChart() {
    experimenter.chartThrows()
    await tick()
    lesson?.focus()
  }

  offerToPrint(() => ({ ...plan, sheet: 'classChart', id: experiment?.id ?? undefined }))
</script>

{#if throws}
  <ClassGoes {plan} goes={throws.goes} ondone={toChart} />
{:else}
  <div class="lesson" tabindex="-1" bind:this={lesson}>
    <h1 class="unseen">{titleOf(plan)}</h1>
    <div class="top">
      {@render back()}
      <p role="status">{showGuidance && experiment ? guidance : ''}</p>
      <IconButton
        icon={Lightbulb}
        label={t('lesson.guidance')}
        aria-pressed={showGuidance}
        onclick={() => saved.change({ showGuidance: !showGuidance })}
      />
      <IconButton
        icon={FileText}
        label={t('print.sheet.worksheet')}
        onclick={() => openPrint({ ...plan, sheet: 'worksheet' })}
      />
    </div>
    {#if experiment}<Experiment {experimenter} {experiment} />{/if}
  </div>
{/if}

<style>
  .lesson {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
    min-height: 100%;
  }

  .top {
    display: flex;
    align-items: center;
    gap: var(--space-2xs);
    min-height: 2.7rem;
  }

  p {
    flex: 1;
    padding-inline: var(--space-s);
    color: var(--soft-ink);
    font-size: clamp(0.8rem, 1.4cqw, 1rem);
    font-weight: 700;
    line-height: calc(1.2 + var(--marks));
  }

  .top :global([aria-pressed='true'] svg) {
    fill: var(--action);
  }
</style>
