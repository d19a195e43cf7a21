<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'

  interface Props {
    title: string
    subtitle?: string
    /** All the pages of a sheet lie the same way. */
    landscape?: boolean
    /** Labels at the top, each with a line to write on. */
    blanks?: string[]
    children: Snippet
  }
  const { title, subtitle, landscape = false, blanks = [], children }: Props = $props()
</script>

<section class={['sheet-page', { landscape }]}>
  <div class="top">
    <hgroup>
      <h1>{title}</h1>
      {#if subtitle}<p>{subtitle}</p>{/if}
    </hgroup>
    <span class="brand">{t('app.name')}</span>
  </div>
  {#if blanks.length > 0}
    <div class="blanks">
      {#each blanks as label (label)}<p>{label}</p>{/each}
    </div>
  {/if}
  {@render children()}
</section>

<style>
  /* On paper this is 186 by 254 mm, which both A4 and Letter hold within their margins. */
  section {
    --paper: #fff;
    --well: #f1ece2;
    --die: #fff;
    --die-edge: var(--line);
    --rule: 1px solid var(--line);
    display: flex;
    flex-direction: column;
    gap: var(--space-m);
    box-sizing: content-box;
    width: 44rem;
    min-height: 60rem;
    margin-inline: auto;
    background: var(--paper);
    color: var(--ink);
    color-scheme: only light;
    forced-color-adjust: none;
  }

  section:not(:first-child) {
    break-before: page;
  }

  .landscape {
    width: 60rem;
    min-height: 44rem;
  }

  .top {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-l);
    padding-block-end: var(--space-xs);
    border-block-end: 2px solid var(--ink);
  }

  h1 {
    font-size: var(--text-3xl);
  }

  .brand {
    flex: none;
    color: var(--soft-ink);
    font: 600 var(--text-m) var(--heading);
  }

  .blanks {
    display: flex;
    gap: var(--space-xl);
    padding-block-start: var(--space-m);
  }

  .blanks p {
    flex: 1;
    border-block-end: var(--rule);
    font-weight: 700;
  }

  .blanks p:first-child {
    flex: 2;
  }
</style>
