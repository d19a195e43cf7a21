<!-- The line under the chart, and what a screen reader says as the chart changes. -->
<script lang="ts">
  import { t } from '@shared/messages'
  import { isComparison, isInPairs, type ClassExperiment } from '@shared/model/lab'
  import { dotList, number } from '../../../state/format'
  import { outcomeName, briefingOf, sideNames } from '../lessons'
  import { conclusionOf, legendOf, rarityOf } from './captions'
  import { headlineRows } from './chartData'
  import type { Experimenter } from './experimenter.svelte'
  import TrialDice from './TrialDice.svelte'

  interface Props {
    experimenter: Experimenter
    experiment: ClassExperiment
    marked: number | undefined
  }
  const { experimenter, experiment, marked }: Props = $props()
  const { next, problem, isRunning } = $derived(experimenter)
  const { tallies: computer, isCounting } = $derived(experimenter.counts)
  const { kind, trial, at, results } = $derived(experiment)
  const legend = $derived(legendOf({ experiment, computer }))
  const rows = $derived(headlineRows({ experiment, computer }))

  const spoken = (source: 'us' | 'computer') =>
    rows.flatMap((row) =>
      row[source] ? t('common.labelled', { name: row.name, value: row[source] }) : [],
    )

  const ours = $derived.by(() => {
    const latest = results.at(-1)?.value
    if (latest === undefined || !legend.ours) return t('experiment.noResults')
    const result = isInPairs(experiment) ? outcomeName(latest) : number(latest)
    return dotList(t('experiment.latest', { result }), legend.ours, ...spoken('us'))
  })
</script>

<div class="news" role="status">
  {#if problem}
    <p class="problem">{problem}</p>
  {:else if marked !== undefined}
    {#each rarityOf(experiment, marked) as line (line)}<p class="rarity">{line}</p>{/each}
  {:else if experimenter.waiting > 0}
    <p>{t('lesson.stillToPlay', { count: experimenter.waiting })}</p>
  {:else if trial}
    {#key at}
      {#each trial as go (go.side)}
        {const name = $derived(sideNames(experiment)[go.side])}
        <TrialDice {go} {name}>
          {#if experiment.other}
            {number(go.value)}
          {:else if !isInPairs(experiment)}
            {t(`${kind}.experiment.trial`, go)}
          {:else if go.value === go.side}
            {t('lesson.goingFirst.axis')}
          {/if}
        </TrialDice>
      {/each}
    {/key}
  {:else if next === 'guess'}
    <p>{isComparison(experiment) ? briefingOf(experiment) : t(`${kind}.experiment.opening`)}</p>
  {:else}
    <p>{conclusionOf(experiment)}</p>
  {/if}
</div>

<p class="unseen" role="status">{ours}</p>
<p class="unseen" role="status">
  {legend.computer && !isRunning && !isCounting
    ? dotList(legend.computer, ...spoken('computer'))
    : ''}
</p>

<style>
  .news {
    display: grid;
    align-items: center;
    gap: var(--space-3xs);
    min-height: 2.3rem;
    margin-block-start: var(--space-2xs);
  }

  .news p {
    font: 500 clamp(1rem, 1.8cqw, 1.4rem) / calc(1.2 + var(--marks)) var(--heading);
  }

  .rarity {
    color: var(--cat);
  }
</style>
