<script lang="ts">
  import { legendOf } from './captions'
  import type { ChartData } from './chartData'

  const chartData: ChartData = $props()
</script>

<ul class="row">
  {#each Object.entries(legendOf(chartData)) as [mark, words] (mark)}
    {#if words}<li class={mark}>{words}</li>{/if}
  {/each}
</ul>

<style>
  ul {
    gap: 0 var(--space-l);
    min-height: 1.5rem;
    margin-block-end: var(--space-xs);
    color: var(--soft-ink);
    font-weight: 700;
  }

  li::before {
    display: inline-block;
    width: 1em;
    height: 1em;
    margin-inline-end: var(--em-xs);
    border-radius: var(--em-2xs);
    background: var(--expected);
    vertical-align: -0.12em;
    content: '';
    forced-color-adjust: none;
    print-color-adjust: exact;
  }

  .ours::before {
    border-radius: 50%;
    background: var(--fox);
  }

  .computer::before {
    width: 0.5em;
    background: var(--owl);
  }
</style>
