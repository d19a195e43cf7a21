<script lang="ts">
  import { onMount, type Snippet } from 'svelte'
  import { t } from '@shared/messages'

  /** An output beside its report. In a narrow window the report, if any, goes on top. */
  interface Props {
    output: Snippet
    report: Snippet
    hasReport: boolean
  }
  const { output, report, hasReport }: Props = $props()

  let pane = $state<HTMLElement>()

  // Whatever was pressed to get a report has gone, so the report takes the focus.
  onMount(() => {
    if (hasReport) toReport()
  })

  /** Focuses the report. Call it before removing the focused control. */
  export function toReport() {
    pane?.scrollTo(0, 0)
    pane?.closest('main')?.scrollTo(0, 0)
    pane?.focus({ preventScroll: true })
  }
</script>

<div class={['panes', { hasReport }]}>
  <section class="card output" aria-label={t('checker.output')}>{@render output()}</section>
  <section class="stack report" aria-label={t('checker.report')} tabindex="-1" bind:this={pane}>
    {@render report()}
  </section>
</div>

<style>
  .panes {
    display: grid;
    flex: 1 0 24rem;
    grid-template: minmax(0, 1fr) / minmax(0, 7fr) minmax(0, 5fr);
    gap: var(--space-s);
    contain: size;
    /* Stops the page scrolling with the output when a report appears above it. */
    overflow-anchor: none;
  }

  .output {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
  }

  .report {
    position: relative;
    grid-auto-rows: max-content;
    gap: var(--space-s);
    padding-block-end: var(--space-3xs);
    overflow: auto;
  }

  @container app (width < 60rem) {
    .panes {
      flex: none;
      grid-template: none / minmax(0, 1fr);
      contain: none;
    }

    .output {
      height: max(16rem, 55cqh);
    }

    .report {
      overflow: visible;
    }

    .hasReport .output {
      order: 1;
      height: 80cqh;
    }
  }
</style>
