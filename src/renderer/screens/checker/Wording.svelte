<script lang="ts">
  import { t } from '@shared/messages'
  import type { OutputCheck, Span } from '@shared/model/checker'
  import Mark from './Mark.svelte'
  import Marked from './Marked.svelte'
  import RightTranscript from './RightTranscript.svelte'
  import { piecesOf } from './text'

  type Props = Pick<OutputCheck, 'wording' | 'exercise'> & { onshow: (line: number) => void }
  const { wording, exercise, onshow }: Props = $props()
</script>

{#snippet marked(line: string | null, spans: Span[], ended: string)}
  {#if !line}
    <dd class="soft">{line === null ? ended : t('checker.blankLine')}</dd>
  {:else}
    <dd><Marked text={line} {spans} /></dd>
  {/if}
{/snippet}

<section class="card stack" aria-label={t('checker.wording')}>
  <h2>{t('checker.wording')}</h2>
  <p class="soft">{t('checker.wordingDetail')}</p>
  {#if wording.result === 'differs'}
    {const { line, found, expected, marks } = $derived(wording)}
    <!-- A program with its own wording differs on every line, so the differences are not useful. -->
    <details open={!found || !piecesOf(found, marks.found).includes(found.trim())}>
      <summary><Mark of="differs" /> {t('checker.firstDifference', { line })}</summary>
      <div class="stack">
        <dl>
          <dt>{t('checker.yourLine')}</dt>
          {@render marked(found, marks.found, t('checker.outputEnds'))}
          <dt>{t('checker.rightLine')}</dt>
          {@render marked(expected, marks.expected, t('checker.transcriptEnds'))}
        </dl>
        <div><button onclick={() => onshow(line)}>{t('checker.showLine', { line })}</button></div>
        {#if exercise}
          <details>
            <summary>{t('checker.transcript')}</summary>
            <div class="stack"><RightTranscript text={exercise.transcript} /></div>
          </details>
        {/if}
      </div>
    </details>
  {:else if wording.result === 'unread'}
    <details>
      <summary>{t('checker.ownWords')}</summary>
      <p>{wording.message}</p>
    </details>
  {:else if exercise}
    <p><Mark of="same" /> {t('checker.matches', { finished: exercise.finished })}</p>
  {/if}
</section>

<style>
  .stack {
    gap: var(--space-xs);
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-2xs) var(--space-s);
  }

  dt {
    font-weight: 700;
  }
</style>
