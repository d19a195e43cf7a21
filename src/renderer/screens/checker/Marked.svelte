<script lang="ts">
  import type { Span } from '@shared/model/checker'
  import { piecesOf, withSpacesShown } from './text'

  /** Text with what differs from another marked, the spaces that cannot be seen included. */
  const { text, spans }: { text: string; spans: Span[] } = $props()
</script>

<pre dir="ltr" lang="en">{#each piecesOf(text, spans) as piece, index (index)}{#if index % 2}<mark
        >{withSpacesShown(piece)}</mark
      >{:else}{piece}{/if}{/each}</pre>

<style>
  pre {
    padding: var(--space-xs) var(--space-s);
    overflow: clip;
    font-size: var(--text-xs);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }

  mark {
    border-radius: var(--radius-xs);
    background: var(--action);
    color: var(--on-action);
    font-weight: 700;
    outline: 1px solid var(--action-edge);
  }
</style>
