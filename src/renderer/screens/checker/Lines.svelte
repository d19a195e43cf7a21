<script lang="ts">
  import { tick, type Snippet } from 'svelte'
  import { say, t } from '@shared/messages'
  import type { LogicReport } from '@shared/model/checker'
  import Mark from './Mark.svelte'
  import Pager from './Pager.svelte'
  import { shortened } from './text'

  /** Numbered lines, with what was found at each. */
  interface Props {
    text: string
    label: string
    findings?: Pick<LogicReport, 'faults' | 'doubts' | 'remarks'>
    /** Draws a line, by its number and its text. */
    line?: Snippet<[number, string]>
  }
  const { text, label, findings, line }: Props = $props()

  /** Most games fit one page, and a megabyte is never laid out at once. */
  const PAGE = 400

  let chosenPage = $state(0)
  let sheet = $state<HTMLElement>()
  let pointedAt = $state<number>()
  const lines = $derived(text.trimEnd().split('\n'))
  const page = $derived(Math.min(chosenPage, Math.floor((lines.length - 1) / PAGE)))
  const first = $derived(page * PAGE + 1)
  const notes = $derived(
    Map.groupBy(
      [
        ...(findings?.faults ?? []).map((finding) => ({ ...finding, mark: 'wrong' as const })),
        ...(findings?.doubts ?? []).map((finding) => ({ ...finding, mark: 'unclear' as const })),
        ...(findings?.remarks ?? []).map((finding) => ({ ...finding, mark: 'remark' as const })),
      ],
      ({ line }) => line,
    ),
  )

  function turnTo(next: number) {
    chosenPage = next
    sheet?.scrollTo(0, 0)
  }

  /** A line beyond the end, where something is missing, is shown as the last. */
  export async function show(number: number) {
    pointedAt = Math.min(number, lines.length)
    chosenPage = Math.floor((pointedAt - 1) / PAGE)
    await tick()
    const row = sheet?.querySelector<HTMLElement>('[role=group]')
    row?.scrollIntoView({ block: 'center' })
    row?.focus()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll it.) -->
<div class="sheet" role="region" aria-label={label} tabindex="0" bind:this={sheet}>
  <ol dir="ltr">
    {#each lines.slice(first - 1, first - 1 + PAGE) as printed, index (first + index)}
      {const number = $derived(first + index)}
      {const here = $derived(notes.get(number) ?? [])}
      <!-- A screen reader says a group's name when it takes the focus, and nothing of a plain row. -->
      {const named = $derived(
        number === pointedAt
          ? {
              role: 'group',
              tabindex: -1,
              'aria-label': t('checker.onLine', { line: number, message: shortened(printed) }),
            }
          : {},
      )}
      <li class={here[0]?.mark}>
        <div {...named}>
          <span class="soft">{say(number)}</span>
          <code lang="en">
            {#if line}{@render line(number, printed)}{:else}{shortened(printed)}{/if}
          </code>
          {#each here as { mark, message }, at (at)}<p dir="auto">
              <Mark of={mark} />
              {message}
            </p>{/each}
        </div>
      </li>
    {/each}
  </ol>
</div>
<Pager label={t('checker.lines')} total={lines.length} size={PAGE} bind:page={() => page, turnTo} />

<style>
  .sheet {
    flex: 1;
    min-height: 0;
    padding-block: var(--space-xs);
    overflow: auto;
    border-radius: var(--radius-m);
    background: color-mix(in srgb, var(--well) 45%, var(--card));
    font-size: var(--text-s);
  }

  ol {
    padding: 0;
    list-style: none;
  }

  li div {
    display: grid;
    grid-template-columns: 2.8rem minmax(0, 1fr);
    align-items: baseline;
    gap: 0 var(--space-m);
    padding: 1px var(--space-xs);
  }

  span {
    font-size: var(--text-2xs);
    text-align: end;
  }

  code {
    overflow: clip;
    font-family: monospace;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    user-select: text;
  }

  p {
    grid-column: 2;
    padding-block: var(--space-3xs);
    font-weight: 700;
  }

  .unclear,
  .remark {
    background: color-mix(in srgb, var(--duck) 12%, transparent);
  }

  .wrong {
    background: color-mix(in srgb, var(--bad) 12%, transparent);
  }

  [role='group'] {
    outline: 0.15rem solid var(--focus);
    outline-offset: -0.15rem;
  }
</style>
