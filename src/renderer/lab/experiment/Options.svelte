<script lang="ts">
  import { COLUMN_WIDTHS, type ClassExperiment } from '@shared/experiment'
  import { t } from '@shared/messages'
  import { viewOf } from '../../games/views'
  import { bridge } from '../../state/bridge'
  import { dayAndTime, number } from '../../state/format'
  import { query } from '../../state/query.svelte'
  import Choice from '../../ui/Choice.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import type { Experimenter } from './experimenter.svelte'
  import { widthOf } from './findings'

  interface Props {
    experimenter: Experimenter
    experiment: ClassExperiment
    onclose: () => void
  }
  const { experimenter, experiment, onclose }: Props = $props()
  const { kind, rules, seed } = $derived(experiment)

  const listed = query(() => bridge.listExperiments({ groupId: experimenter.groupId }))
  const others = $derived(listed.value?.filter(({ id }) => id !== experiment.id) ?? [])

  function open(experimentId: string) {
    void experimenter.open(experimentId)
    onclose()
  }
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
  {#if others.length > 0}
    <h3>{t('experiment.earlier')}</h3>
    {#each others as { id, kind, savedAt, results, trials } (id)}
      <button onclick={() => open(id)}>
        {t('experiment.listed', {
          when: dayAndTime(savedAt),
          game: t(`${kind}.title`),
          results,
          trials,
        })}
      </button>
    {/each}
  {/if}
</Dialog>

<style>
  button {
    justify-content: start;
    text-align: start;
  }
</style>
