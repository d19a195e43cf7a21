<script lang="ts">
  import UserCheck from '@lucide/svelte/icons/user-check'
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { isInPairs, type ClassExperiment } from '@shared/model/lab'
  import { isPupil } from '@shared/model/player'
  import { number } from '../../../state/format'
  import { saved } from '../../../state/saved.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import PlayerTicks from '../../../ui/PlayerTicks.svelte'
  import Problem from '../../../ui/Problem.svelte'
  import { outcomeName, sideNames } from '../lessons'
  import { absent, type Experimenter } from './experimenter.svelte'
  import Guess from './Guess.svelte'
  import ScoreField from './ScoreField.svelte'

  /** Limits the slips listed, since pasting the wrong column would fill the screen. */
  const MOST_NAMED = 3

  const { experimenter, experiment }: { experimenter: Experimenter; experiment: ClassExperiment } =
    $props()
  const { rejected, typed, next } = $derived(experimenter)
  const { kind, other, usual } = $derived(experiment)
  const problemId = $props.id()

  let guess = $state<Guess>()
  let entry = $state<HTMLElement>()
  let isTicking = $state(false)

  const pupils = $derived(saved.members.filter(isPupil))
  const here = $derived(pupils.filter(({ id }) => !absent.has(id)).length)

  const problem = $derived.by(() => {
    const slips = rejected.flat()
    const named = slips.slice(0, MOST_NAMED).map((slip) => t('experiment.slip', slip))
    const count = slips.length - named.length
    if (count > 0) named.push(t('experiment.moreSlips', { count }))
    return slips.length > 0 ? { message: named.join(' ') } : undefined
  })

  /** For the clicker: sends what has been typed, or asks for a guess. False if there is neither to do. */
  export function forward(): boolean {
    const side = typed.findIndex(
      (text, side) =>
        ![rejected[side]?.map(({ text }) => text).join(' '), ''].includes(text.trim()),
    )
    if (side < 0) return guess?.forward() ?? false
    void experimenter.addTyped(side)
    return true
  }
</script>

<section class="card">
  <Guess
    bind:this={guess}
    {experimenter}
    {experiment}
    ondone={() => entry?.querySelector('input')?.focus()}
  />

  <div class="entry" bind:this={entry}>
    {#if isInPairs(experiment)}
      <fieldset>
        <legend>{t('lesson.goingFirst.add')}</legend>
        <div class="entry">
          {#each range(usual.high + 1) as value (value)}
            <button onclick={() => experimenter.addOutcome(value)}>{outcomeName(value)}</button>
          {/each}
        </div>
      </fieldset>
    {:else if other}
      {#each sideNames(experiment) as label, side (side)}
        <ScoreField {experimenter} {side} {label} {problemId} />
      {/each}
    {:else}
      <ScoreField
        {experimenter}
        side={0}
        label={t(`${kind}.experiment.add`)}
        placeholder={t(`${kind}.experiment.example`)}
        {problemId}
      />
    {/if}
  </div>
  <Problem id={problemId} {problem} />

  <div class="entry">
    <button
      class={['everyone', { primary: next === 'guess' || next === 'throw' }]}
      disabled={experimenter.isRunning}
      onclick={() => experimenter.throwForEveryone()}
    >
      {t(`${kind}.experiment.everyone`)}
    </button>
    {#if pupils.length > 0}
      {const label = $derived(t('experiment.whoIsHere', { here, all: pupils.length }))}
      <button class="here" aria-label={label} title={label} onclick={() => (isTicking = true)}>
        <UserCheck />{number(here)}
      </button>
    {/if}
  </div>
</section>

{#if isTicking}
  <Dialog
    title={t('experiment.whoIsHere', { here, all: pupils.length })}
    wide
    onclose={() => (isTicking = false)}
  >
    <p class="soft">{t('experiment.untickAbsent')}</p>
    <PlayerTicks
      players={pupils}
      isTicked={(id) => !absent.has(id)}
      ontick={(id, isHere) => (isHere ? absent.delete(id) : absent.add(id))}
    />
    {#snippet actions()}
      <button onclick={() => pupils.forEach(({ id }) => absent.delete(id))}>
        {t('knockout.tickAll')}
      </button>
      <button class="primary" onclick={() => (isTicking = false)}>{t('experiment.done')}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }

  section :global(.problem) {
    font-size: var(--text-s);
  }

  .entry {
    display: flex;
    gap: var(--space-s);
    margin-block-start: var(--space-xs);
  }

  fieldset,
  fieldset button,
  .everyone {
    flex: auto;
  }

  legend {
    padding: 0;
    font: 600 var(--text-l) / 1.15 var(--heading);
  }

  .entry button {
    padding-inline: var(--space-s);
  }

  .everyone {
    min-height: 3rem;
    font-size: var(--text-2xl);
  }

  .here {
    flex: none;
  }
</style>
