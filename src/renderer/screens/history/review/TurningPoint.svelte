<script lang="ts">
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { facesOf } from '@shared/model/game'
  import type { GameSoFar } from '../../../games/view'
  import { viewOf } from '../../../games/views'
  import { percent } from '../../../state/format'
  import Faces from '../../../ui/Faces.svelte'
  import type { Swing } from './story'

  const { ending, swing }: { ending: GameSoFar; swing: Swing } = $props()
  const { past } = $derived(ending)
  const { at, seat } = $derived(swing)
  const frame = $derived(item(past, at))
  const soFar = $derived({ ...ending, past: past.slice(0, at + 1), frame })
  const round = $derived((frame.event?.round ?? 0) + 1)
  const chanceAt = (at: number) => percent(item(item(past, at).chances.win, seat))
</script>

{#each viewOf(ending.game.kind).story.recall(soFar) as sentence (sentence)}<span>
    {sentence}
  </span>{/each}
<span class="soft figures">
  <Faces faces={facesOf(frame.input)} size="1.1rem" />
  {t('story.swing', { round, before: chanceAt(at - 1), after: chanceAt(at) })}
</span>

<style>
  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3xs) var(--space-s);
    margin-top: var(--space-3xs);
    font-size: var(--text-xs);
  }

  /* At this size a die's own edge is lost on the card, and the spots run together. */
  .figures :global(rect) {
    stroke: var(--soft-ink);
    stroke-width: 5;
  }
</style>
