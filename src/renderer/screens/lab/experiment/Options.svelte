<script lang="ts">
  import { t } from '@shared/messages'
  import {
    COLUMN_WIDTHS,
    isInPairs,
    type ClassExperiment,
    type ExperimentListing,
  } from '@shared/model/lab'
  import { bridge } from '../../../state/bridge'
  import { dayAndTime, dotList, number } from '../../../state/format'
  import { query } from '../../../state/query.svelte'
  import ActivityList from '../../../ui/ActivityList.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import { rulesOf, titleOf } from '../lessons'
  import type { Experimenter } from './experimenter.svelte'
  import { goToLesson } from './experimenters'
  import { widthOf } from './chartData'

  interface Props {
    experimenter: Experimenter
    experiment: ClassExperiment
    onclose: () => void
  }
  const { experimenter, experiment, onclose }: Props = $props()
  const { kind, seed } = $derived(experiment)

  const listed = query(() => bridge.listExperiments({ groupId: experimenter.groupId }))

  const describe = (listing: ExperimentListing) =>
    dotList(dayAndTime(listing.savedAt), titleOf(listing), t('lesson.soFar', listing))

  /** It is called again after an undone deletion, when this dialog has gone. */
  const opener = (groupId: string, listings: ExperimentListing[]) => (id: string) => {
    const listing = listings.find((listing) => listing.id === id)
    return listing && goToLesson(groupId, listing)?.open(id)
  }
</script>

<Dialog title={t('experiment.options')} {onclose}>
  <p>
    {t('experiment.rules', { game: t(`${kind}.title`), rules: rulesOf(experiment) })}
  </p>
  <p>{t('experiment.seed', { seed })}</p>
  {#if !isInPairs(experiment)}
    <Choice
      legend={t('experiment.columnWidth')}
      options={COLUMN_WIDTHS.map((width) => [width, number(width)] as const)}
      bind:value={() => widthOf(experiment), (width) => experimenter.setColumnWidth(width)}
    />{/if}
  {#if listed.value?.length}
    <h3>{t('experiment.all')}</h3>
    <ActivityList
      activities={listed.value}
      {describe}
      shownId={experiment.id}
      deleted={() => t('experiment.deleted')}
      onopen={opener(experimenter.groupId, listed.value)}
      {onclose}
    />
  {/if}
</Dialog>
