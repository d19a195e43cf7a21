<script lang="ts">
  import { t } from '@shared/messages'
  import { lessonOf } from '@shared/model/lab'
  import { bridge } from '../../../state/bridge'
  import type { SheetProps } from '../../../state/printing.svelte'
  import { query } from '../../../state/query.svelte'
  import { saved } from '../../../state/saved.svelte'
  import Page from '../../../ui/paper/Page.svelte'
  import { rulesOf, titleOf } from '../lessons'
  import FigureTable from './FigureTable.svelte'
  import { conclusionOf } from './captions'
  import Legend from './Legend.svelte'
  import Plot from './Plot.svelte'

  /** The chart is drawn at this size, and then fitted to the page. */
  const PLOT = { width: 960, height: 400, rem: 15 }

  const { id, question, ...variant }: SheetProps = $props()

  const opened = query(() =>
    bridge.openExperiment({
      groupId: saved.groupId,
      experimentId: id,
      lesson: question && lessonOf({ ...variant, question }),
    }),
  )
  const blank = query(() =>
    bridge.blankExperiment({ ...variant, question: question ?? 'average', groupId: saved.groupId }),
  )
  const trials = query(() =>
    opened.value?.id ? bridge.tallyTrials({ experimentId: opened.value.id }) : undefined,
  )
  const experiment = $derived(opened.value ?? blank.value)
</script>

{#if experiment}
  {const chartData = $derived({ experiment, computer: trials.value ?? [] })}
  <Page
    landscape
    title={titleOf(experiment)}
    subtitle={t('experiment.rules', {
      game: t(`${experiment.kind}.title`),
      rules: rulesOf(experiment),
    })}
  >
    <Legend {...chartData} />
    <svg viewBox="0 0 {PLOT.width} {PLOT.height}"><Plot {...PLOT} {...chartData} /></svg>
    <div class="foot">
      <FigureTable {...chartData} />
      <p>{conclusionOf(experiment)}</p>
    </div>
  </Page>
{/if}

<style>
  svg {
    /* The chart takes the remaining height, or Arabic's taller lines would need a second page. */
    flex: 1 1 0;
    min-height: 0;
    overflow: visible;
    fill: var(--soft-ink);
    font-weight: 700;
  }

  .foot {
    display: grid;
    grid-template-columns: 22rem 1fr;
    align-items: center;
    gap: var(--space-3xl);
  }

  p {
    font: 500 var(--text-2xl) var(--heading);
  }
</style>
