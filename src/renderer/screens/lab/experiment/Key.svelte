<script lang="ts">
  import { keyOf, type Findings } from './findings'

  const findings: Findings = $props()
</script>

<ul class="row">
  {#each Object.entries(keyOf(findings)) as [mark, words] (mark)}
    {#if words}<li class={mark}>{words}</li>{/if}
  {/each}
</ul>

<style>
  ul {
    gap: 0 1.2rem;
    min-height: 1.5rem;
    margin-block-end: 0.4rem;
    color: var(--soft-ink);
    font-weight: 700;
  }

  li::before {
    display: inline-block;
    width: 1em;
    height: 1em;
    margin-inline-end: 0.4em;
    border-radius: 0.25em;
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
