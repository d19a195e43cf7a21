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
    /** Shows only these lines. */
    only?: { first: number; last: number }
    findings?: Pick<LogicReport, 'faults' | 'doubts' | 'remarks'>
    /** Draws a line, by its number and its text. */
    line?: Snippet<[number, string]>
  }
  const { text, label, only, findings, line }: Props = $props()

  /** Most games fit one page, and a megabyte is never laid out at once. */
  const PAGE = 400

  let chosenPage = $state(0)
  let sheet = $state<HTMLElement>()
  let pointedAt = $state<number>()
  const skipped = $derived((only?.first ?? 1) - 1)
  const lines = $derived(text.trimEnd().split('\n').slice(skipped, only?.last))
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

  /** Scrolls to a line. One beyond the end, where something is missing, is shown as the last. */
  export async function reveal(number: number) {
    const index = Math.min(number, lines.length) - 1
    chosenPage = Math.floor(index / PAGE)
    await tick()
    const row = sheet?.querySelectorAll('li')[index % PAGE]
    if (sheet && row) sheet.scrollTop = row.offsetTop - sheet.clientHeight / 2
  }

  /** Also takes the focus there. */
  export async function show(number: number) {
    pointedAt = Math.min(number, lines.length)
    await reveal(number)
    sheet?.querySelector<HTMLElement>('[role=group]')?.focus()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll it.) -->
<div class="sheet" role="region" aria-label={label} tabindex="0" bind:this={sheet}>
  <ol dir="ltr">
    {#each lines.slice(first - 1, first - 1 + PAGE) as printed, index (first + index)}
      {const number = $derived(skipped + first + index)}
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
          {#each here as { mark, message, detail }, at (at)}<p dir="auto">
              <Mark of={mark} />
              {message}
            </p>
            {#if detail}<pre lang="en">{detail}</pre>{/if}{/each}
        </div>
      </li>
    {/each}
  </ol>
</div>
<Pager label={t('checker.lines')} total={lines.length} size={PAGE} bind:page={() => page, turnTo} />

<style>
  .sheet {
    position: relative;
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
    padding: var(--space-3xs) var(--space-xs);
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

  pre {
    grid-column: 2;
    padding: 0 0 var(--space-2xs);
    background: none;
    font-size: var(--text-xs);
    white-space: pre-wrap;
    overflow-wrap: anywhere;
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
