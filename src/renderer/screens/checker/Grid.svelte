<script lang="ts">
  import { t } from '@shared/messages'
  import type { CheckedFile } from '@shared/model/checker'
  import type { FunctionName } from '@shared/model/exercise'
  import { number } from '../../state/format'
  import type { Batch } from './batch.svelte'
  import { findingsOn, functionsOf, isRead, resultFor, rulesOf, wordingOf } from './columns'
  import Mark from './Mark.svelte'
  import Pager from './Pager.svelte'
  import { shortPath } from './text'

  const { batch, files }: { batch: Batch; files: CheckedFile[] } = $props()

  const PAGE = 100

  let sheet = $state<HTMLElement>()
  const rules = $derived(rulesOf(files))
  const functions = $derived(functionsOf(files))
  const read = $derived(files.filter(isRead))
  const rows = $derived(
    [...files.entries()].filter(([, { verdict }]) => ['all', verdict].includes(batch.only)),
  )
  // Under other rules, a filter may leave fewer pages.
  const page = $derived(Math.min(batch.page, Math.max(0, Math.ceil(rows.length / PAGE) - 1)))
  const breaking = (rule: number) =>
    read.filter(({ checks }) => checks[rule]?.result === 'broken').length
  const lacking = (name: FunctionName) =>
    read.filter((file) => ['wrong', 'unwritten'].includes(resultFor(file, name))).length

  function open(index: number, name: string) {
    const [grid, page] = [sheet?.scrollTop ?? 0, sheet?.closest('main')?.scrollTop ?? 0]
    batch.open({ index, name }, { grid, page })
  }

  function keepPlace(sheet: HTMLElement) {
    void [page, batch.only]
    sheet.scrollTop = batch.scrolled.grid
    // Closing a report removes its buttons, so the scroll position and the focus need restoring.
    if (document.activeElement !== document.body) return
    sheet.closest('main')?.scrollTo(0, batch.scrolled.page)
    sheet.querySelector<HTMLElement>('[aria-current] button')?.focus({ preventScroll: true })
  }
</script>

<div class="sheet" bind:this={sheet} {@attach keepPlace}>
  <table aria-label={t('checker.grid')}>
    <thead>
      <tr>
        <th scope="col">{t('checker.file')}</th>
        <th scope="col" class="words">{t('checker.verdictHeading')}</th>
        {#each functions as name (name)}<th scope="col" class="function">
            <code dir="ltr" lang="en">{name}</code>
          </th>{/each}
        {#each rules as { code, name } (code)}<th scope="col" class="rule">{name}</th>{/each}
        <th scope="col" class="rule apart">{t('checker.wording')}</th>
        <th scope="col" class="words remark">{t('checker.firstRemark')}</th>
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(page * PAGE, (page + 1) * PAGE) as [index, file] (index)}
        {const [remark] = $derived(findingsOn(file))}
        <tr aria-current={index === batch.visited?.index || undefined}>
          {#if isRead(file)}
            <th scope="row">
              <button class="quiet" onclick={() => open(index, file.name)}>
                <bdi>{shortPath(file.name)}</bdi>
              </button>
            </th>
            <td class="words verdict"><Mark of={file.verdict} worded /></td>
            {#each functions as name (name)}
              {const result = $derived(resultFor(file, name))}
              <td data-result={result}><Mark of={result} /></td>
            {/each}
            {#each file.checks as { code, result } (code)}
              <td data-result={result}><Mark of={result} /></td>
            {/each}
            <td class="apart"><Mark of={wordingOf(file)} /></td>
            <td class="words remark"><p class="clip" title={remark}>{remark}</p></td>
          {:else}
            <th scope="row"><bdi>{shortPath(file.name)}</bdi></th>
            <td class="words verdict"><Mark of={file.verdict} worded /></td>
            <td class="words" colspan={functions.length + rules.length + 1}>{remark}</td>
            <td class="remark"></td>
          {/if}
        </tr>
      {/each}
    </tbody>
    <tfoot>
      <tr>
        <th scope="row" colspan="2">{t('checker.breaking')}</th>
        {#each functions as name (name)}<td>
            {number(lacking(name))}
          </td>{/each}
        {#each rules as { code }, rule (code)}<td>{number(breaking(rule))}</td>{/each}
        <td class="apart"></td>
        <td class="remark"></td>
      </tr>
    </tfoot>
  </table>
</div>
<Pager
  label={t('checker.grid')}
  total={rows.length}
  size={PAGE}
  bind:page={() => page, (next) => batch.turnTo(next)}
/>

<style>
  .sheet {
    flex: 1 0 20rem;
    overflow: auto;
    contain: size;
    scroll-padding-block: 5.5rem 2.2rem;
  }

  table {
    font-size: var(--text-s);
  }

  thead,
  tfoot {
    position: sticky;
    z-index: 1;
    inset-block: 0;
    background: var(--card);
    box-shadow: 0 0 0 1px var(--line);
    font-weight: 700;
  }

  th,
  td {
    padding: var(--space-2xs) var(--space-2xs);
    text-align: center;
  }

  thead th {
    font-size: var(--text-2xs);
    line-height: calc(1.15 + var(--marks));
    vertical-align: bottom;
  }

  .rule {
    width: 5rem;
    min-width: 3rem;
    padding-inline: var(--space-3xs);
  }

  th:first-child,
  .words {
    text-align: start;
  }

  tbody th {
    min-width: 16cqw;
    overflow-wrap: anywhere;
  }

  .verdict {
    font-weight: 700;
    white-space: nowrap;
  }

  .apart {
    border-inline: 1px solid var(--well);
  }

  .remark {
    width: 17%;
    max-width: 0;
    padding-inline-start: var(--space-s);
  }

  .function code {
    font-family: monospace;
    writing-mode: vertical-rl;
    rotate: 180deg;
  }

  [data-result='broken'],
  [data-result='wrong'] {
    background: color-mix(in srgb, var(--bad) 14%, transparent);
  }

  tbody tr {
    position: relative;

    &:has(button):hover,
    &[aria-current] {
      background: var(--well);
    }
  }

  /* The name's button covers its row. */
  th button {
    display: block;
    min-height: 1.5rem;
    padding: 0;
    border: 0;
    border-radius: var(--radius-xs);
    font: inherit;
    text-align: start;
    text-decoration: underline;
    filter: none;
    translate: none;

    &::after {
      position: absolute;
      inset: 0;
      content: '';
    }
  }

  @container app (width < 70rem) {
    .sheet {
      flex-basis: 80cqh;
    }

    .remark {
      display: none;
    }
  }
</style>
