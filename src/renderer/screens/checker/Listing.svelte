<script lang="ts">
  import { tick } from 'svelte'
  import { say, t } from '@shared/messages'
  import type { OutputCheck } from '@shared/model/checker'
  import Mark from './Mark.svelte'
  import Pager from './Pager.svelte'
  import { checkerState } from './state.svelte'
  import { isBareList, shortened } from './text'

  const { text, checked }: { text: string; checked: OutputCheck | undefined } = $props()

  /** Most games fit one page, and a megabyte is never laid out at once. */
  const PAGE = 400
  const COLOUR_CODES = /\p{Cc}\[[\d;]*m/gu

  let page = $state(0)
  let sheet = $state<HTMLElement>()
  let pointedAt = $state<number>()
  const lines = $derived(text.trimEnd().split(/\r\n|\r|\n/))
  const first = $derived(page * PAGE + 1)
  const logic = $derived(
    checked && !isBareList(checked, checkerState.choice.kind, text) ? checked.logic : null,
  )
  const notes = $derived(new Map(logic?.read.map(({ line, notes }) => [line, notes])))
  const faults = $derived(Map.groupBy(logic?.faults ?? [], ({ line }) => line))
  const doubts = $derived(Map.groupBy(logic?.doubts ?? [], ({ line }) => line))

  function turnTo(next: number) {
    page = next
    sheet?.scrollTo(0, 0)
  }

  /** A line beyond the end, where something is missing, is shown as the last. */
  export async function show(line: number) {
    pointedAt = Math.min(line, lines.length)
    page = Math.floor((pointedAt - 1) / PAGE)
    await tick()
    const row = sheet?.querySelector<HTMLElement>('[aria-current]')
    row?.scrollIntoView({ block: 'center' })
    row?.focus()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (A keyboard must be able to scroll it.) -->
<div class="sheet" role="region" aria-label={t('checker.listing')} tabindex="0" bind:this={sheet}>
  <table>
    <thead>
      <tr>
        <th scope="col">{t('checker.lineHeading')}</th>
        <th scope="col">{t('checker.printed')}</th>
        <th scope="col">{t('checker.read')}</th>
      </tr>
    </thead>
    <tbody>
      {#each lines.slice(first - 1, first - 1 + PAGE) as printed, index (first + index)}
        {const line = $derived(first + index)}
        <tr
          class={{ fault: faults.has(line), doubt: doubts.has(line) }}
          aria-current={line === pointedAt || undefined}
          tabindex={line === pointedAt ? -1 : undefined}
        >
          <th scope="row">{say(line)}</th>
          <td><pre dir="ltr" lang="en">{shortened(printed.replace(COLOUR_CODES, ''))}</pre></td>
          <td>
            {#each notes.get(line) ?? [] as note, at (at)}<span>{shortened(note)}</span>{/each}
            {#each faults.get(line) ?? [] as { code, message } (code)}
              <p><Mark of="wrong" /> {message}</p>
            {/each}
            {#each doubts.get(line) ?? [] as { code, message } (code)}
              <p><Mark of="unclear" /> {message}</p>
            {/each}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<Pager label={t('checker.lines')} total={lines.length} size={PAGE} bind:page={() => page, turnTo} />

<style>
  .sheet {
    flex: 1;
    min-height: 0;
    overflow: auto;
    border-radius: var(--radius-s);
  }

  table {
    table-layout: fixed;
    font-size: var(--text-xs);
  }

  thead th {
    position: sticky;
    z-index: 1;
    inset-block-start: 0;
    background: var(--card);

    &:first-child {
      width: 3.6rem;
    }

    &:last-child {
      width: 36%;
    }
  }

  th,
  td {
    padding: var(--space-3xs) var(--space-xs);
    color: var(--soft-ink);
    text-align: start;
    vertical-align: baseline;
    overflow-wrap: anywhere;
  }

  th:first-child {
    font-weight: 500;
    text-align: end;
  }

  pre {
    padding: 0;
    overflow: clip;
    border-radius: 0;
    background: none;
    color: var(--ink);
    font-size: var(--text-xs);
    white-space: pre-wrap;
  }

  span {
    display: inline-block;
    margin-inline-end: var(--em-2xs);
    padding-inline: var(--em-xs);
    border-radius: var(--radius-s);
    background: var(--well);
    font-size: var(--text-xs);
  }

  p {
    color: var(--ink);
    font-weight: 700;
  }

  .doubt {
    background: color-mix(in srgb, var(--duck) 12%, transparent);
  }

  .fault {
    background: color-mix(in srgb, var(--bad) 12%, transparent);
  }

  tbody tr[aria-current] {
    outline: 0.15rem solid var(--focus);
    outline-offset: -0.15rem;
  }
</style>
