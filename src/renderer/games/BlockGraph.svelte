<script lang="ts">
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { number, percent } from '../state/format'
  import type { Block } from './paper'

  interface Props {
    blocks: Block[]
    label: string
    /** Empty squares in each column, to colour. Without any, the exact shares are drawn. */
    squares?: number
    /** The share that is drawn at full height, so that two graphs can have one scale. */
    tallest?: number
  }
  const { blocks, label, squares, tallest = 1 }: Props = $props()

  function nameOf({ first, last }: Block): string {
    if (last === Infinity) return t('print.orMore', { first })
    return first === last ? number(first) : t('charts.range', { first, last })
  }
</script>

<figure>
  <ol class="blocks" dir="ltr">
    {#each blocks as block (block.first)}
      <li dir="auto">
        <strong>{block.name ?? nameOf(block)}</strong>
        {#if squares}
          {#each range(squares) as square (square)}<span class="square"></span>{/each}
        {:else}
          <span class="bar" style:height="{(block.share / tallest) * 7}rem"></span>
          {percent(block.share, 1)}
        {/if}
      </li>
    {/each}
  </ol>
  <figcaption class="soft">{label}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    flex: 1;
    grid-template-rows: 1fr auto;
    max-height: 19rem;
    text-align: center;
  }

  ol {
    display: flex;
    gap: var(--space-xs);
  }

  li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    min-width: 0;
  }

  strong {
    border-block-start: 2px solid var(--ink);
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  span {
    border: var(--rule);
    border-block-end: 0;
  }

  .square {
    flex: 1;
  }

  .bar {
    background: var(--well);
  }
</style>
