<script lang="ts" module>
  import type { ScaleLinear } from 'd3-scale'

  export type Scale = ScaleLinear<number, number>

  export interface Plot {
    width: number
    height: number
    /** One rem in pixels, so that margins grow with the app. */
    rem: number
  }

  export interface ChartTable {
    columns: string[]
    rows: (string | number)[][]
  }
</script>

<script lang="ts">
  import Table from '@lucide/svelte/icons/table'
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import Dialog from '../Dialog.svelte'
  import IconButton from '../IconButton.svelte'
  import Ruler from '../Ruler.svelte'
  import DataTable from './DataTable.svelte'

  interface Props {
    title: string
    /** The same figures as text. Worked out only when it is asked for. */
    table: () => ChartTable
    height?: string
    svg?: SVGSVGElement
    tools?: Snippet
    /** What the marks stand for. */
    key?: Snippet
    overlay?: Snippet<[Plot]>
    children: Snippet<[Plot]>
  }
  let {
    title,
    table,
    height = '13rem',
    svg = $bindable(),
    tools,
    key,
    overlay,
    children,
  }: Props = $props()

  const plot = $state({ width: 0, height: 0, rem: 16 })
  // Width and height are measured one after the other, and a chart's margins take up to 4 rem.
  const hasRoom = $derived(Math.min(plot.width, plot.height) > 4 * plot.rem)
  let showsTable = $state(false)
</script>

<figure>
  <div class="row top">
    <h2>{title}</h2>
    {@render tools?.()}
    <IconButton
      icon={Table}
      label={t('ui.showAsTable', { title })}
      onclick={() => (showsTable = true)}
    />
  </div>
  {@render key?.()}
  <div
    class="plot"
    dir="ltr"
    style:min-height={height}
    bind:clientWidth={plot.width}
    bind:clientHeight={plot.height}
  >
    <Ruler bind:rem={plot.rem} />
    {#if hasRoom}
      <svg
        bind:this={svg}
        width={plot.width}
        height={plot.height}
        role="img"
        aria-label={t('ui.chart', { title })}
      >
        {@render children(plot)}
      </svg>
      {@render overlay?.(plot)}
    {/if}
  </div>
</figure>

{#if showsTable}
  {const figures = $derived(table())}
  <Dialog {title} wide={figures.columns.length > 4} onclose={() => (showsTable = false)}>
    <DataTable {...figures} label={title} />
  </Dialog>
{/if}

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
  }

  .top {
    gap: var(--space-2xs);
    margin-block: calc(-1 * var(--space-xs)) var(--space-xs);
  }

  h2 {
    flex: 1 1 8rem;
  }

  .plot {
    position: relative;
    flex: 1;
  }

  svg {
    position: absolute;
    /* Until it is measured again, its old size would give a shrinking window a scroll bar. */
    max-width: 100%;
    max-height: 100%;
    overflow: visible;
    fill: var(--soft-ink);
    font-size: var(--text-xs);
    font-weight: 700;
  }

  @media (forced-colors: active) {
    svg {
      background: var(--card);
      forced-color-adjust: none;
    }
  }
</style>
