<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import { untrack } from 'svelte'
  import { range } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import {
    EXPERIMENT_LIMITS,
    isInPairs,
    type ClassExperiment,
    type ClassResult,
  } from '@shared/model/lab'
  import { readNumber } from '@shared/text/digits'
  import { orToast } from '../../../state/bridge'
  import { dotList, number } from '../../../state/format'
  import { saved } from '../../../state/saved.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import { digitRow } from '../../../ui/digitRow'
  import FormDialog from '../../../ui/FormDialog.svelte'
  import { outcomeName, sideNames } from '../lessons'
  import { rarityOf } from './captions'
  import { axisOf } from './chartData'
  import type { Experimenter } from './experimenter.svelte'
  import { pupilFinder } from './pupils'

  interface Props {
    experimenter: Experimenter
    experiment: ClassExperiment
    /** The index of the result that it opens on. */
    first: number
    onclose: () => void
  }
  const { experimenter, experiment, first, onclose }: Props = $props()
  const { results, usual, other, exact } = $derived(experiment)
  const hasPairs = $derived(isInPairs(experiment))
  const find = $derived(pupilFinder(saved.players))

  let index = $state(untrack(() => first))
  const value = $derived(results.find((result) => result.index === index)?.value ?? 0)
  let text = $derived(say(value))

  function describe({ side, value, playerId, place }: ClassResult) {
    const labels = [
      hasPairs ? outcomeName(value) : number(value),
      place !== undefined && find(playerId, place).name,
      other && sideNames(experiment)[side],
    ]
    return dotList(...labels.flatMap((label) => label || []))
  }

  async function submit() {
    const limits = EXPERIMENT_LIMITS.value
    if (readNumber(text) <= limits.max) return experimenter.correct(index, readNumber(text))
    const message = t('invalid.wholeNumber', { subject: axisOf(experiment), ...limits })
    return { ok: false, message } as const
  }

  async function remove() {
    if (await orToast(experimenter.correct(index, null))) onclose()
  }
</script>

<FormDialog title={t('experiment.correct')} confirm={t('experiment.change')} {submit} {onclose}>
  <div class="row fields">
    <label class="field result">
      <span>{t('experiment.whichResult')}</span>
      <select bind:value={index}>
        {#each results as result (result.index)}<option value={result.index}>
            {describe(result)}
          </option>{/each}
      </select>
    </label>
    <button type="button" class="danger" data-once onclick={remove}>
      <Trash />{t('experiment.remove')}
    </button>
  </div>
  {#if hasPairs}
    <Choice
      legend={axisOf(experiment)}
      options={range(usual.high + 1).map((value) => [say(value), outcomeName(value)] as const)}
      bind:value={text}
    />
  {:else}
    <label class="field">
      <span>{axisOf(experiment)}</span>
      <input
        inputmode="numeric"
        autocomplete="off"
        bind:value={text}
        {@attach digitRow}
        {@attach (input) => queueMicrotask(() => (input.focus(), input.select()))}
      />
    </label>
    {#if exact}{#each rarityOf(experiment, value) as line (line)}<p class="soft">
          {line}
        </p>{/each}{/if}
  {/if}
</FormDialog>

<style>
  .result {
    flex: 1 1 10rem;
  }
</style>
