<script lang="ts">
  import { t } from '@shared/messages'
  import { COLUMN_WIDTHS, type ClassExperiment, type ExperimentListing } from '@shared/model/lab'
  import { viewOf } from '../../../games/views'
  import { bridge } from '../../../state/bridge'
  import { dayAndTime, number } from '../../../state/format'
  import { query } from '../../../state/query.svelte'
  import ActivityList from '../../../ui/ActivityList.svelte'
  import Choice from '../../../ui/Choice.svelte'
  import Dialog from '../../../ui/Dialog.svelte'
  import type { Experimenter } from './experimenter.svelte'
  import { widthOf } from './chartData'

  interface Props {
    experimenter: Experimenter
    experiment: ClassExperiment
    onclose: () => void
  }
  const { experimenter, experiment, onclose }: Props = $props()
  const { kind, rules, seed } = $derived(experiment)

  const listed = query(() => bridge.listExperiments({ groupId: experimenter.groupId }))

  const describe = ({ kind, savedAt, results, trials }: ExperimentListing) =>
    t('experiment.listed', { when: dayAndTime(savedAt), game: t(`${kind}.title`), results, trials })
</script>

<Dialog title={t('experiment.options')} {onclose}>
  <p>
    {t('experiment.rules', { game: t(`${kind}.title`), rules: viewOf(kind).describeRules(rules) })}
  </p>
  <p>{t('experiment.seed', { seed })}</p>
  <Choice
    legend={t('experiment.columnWidth')}
    options={COLUMN_WIDTHS.map((width) => [width, number(width)] as const)}
    bind:value={() => widthOf(experiment), (width) => experimenter.setColumnWidth(width)}
  />
  {#if listed.value?.length}
    <h3>{t('experiment.all')}</h3>
    <ActivityList
      activities={listed.value}
      {describe}
      shownId={experiment.id}
      deleted={() => t('experiment.deleted')}
      onopen={experimenter.open.bind(experimenter)}
      {onclose}
    />
  {/if}
</Dialog>
