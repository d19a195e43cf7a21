<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Funnel from '@lucide/svelte/icons/funnel'
  import Upload from '@lucide/svelte/icons/upload'
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import GameRow from '../../games/GameRow.svelte'
  import { bridge } from '../../state/bridge'
  import { day } from '../../state/format'
  import { historyView as view } from '../../state/historyView.svelte'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { groupName, saved } from '../../state/saved.svelte'
  import BinLink from '../../ui/BinLink.svelte'
  import Empty from '../../ui/Empty.svelte'
  import ExportDialog from '../transfer/ExportDialog.svelte'
  import { transfers } from '../transfer/transfers.svelte'
  import Filters from './Filters.svelte'
  import UnreadableRow from './UnreadableRow.svelte'

  const PAGE_SIZE = 30

  const filter = $derived({ ...view.filter, ...saved.scope })
  const page = liveQuery(() =>
    bridge.listGames({ ...filter, cursor: view.cursors.at(-1), limit: PAGE_SIZE }),
  )
  const rows = $derived(
    [...(page.value?.games ?? []), ...(page.value?.unreadable ?? [])].sort(
      (a, b) => Date.parse(b.startedAt) - Date.parse(a.startedAt),
    ),
  )
  let heading = $state<HTMLElement>()
  let isExporting = $state(false)
  let wantsFilters = $state(view.isFiltered)
  const showsFilters = $derived(wantsFilters || view.isFiltered)

  // Hiding the filters clears them, so that no hidden filter applies.
  function toggleFilters() {
    wantsFilters = !showsFilters
    if (view.isFiltered) view.reset()
  }

  // Deleting a page's last game would otherwise leave an empty page.
  $effect(() => {
    if (page.value && rows.length === 0)
      untrack(() => view.cursors.length > 0 && (view.cursors = view.cursors.slice(0, -1)))
  })

  function exportTitle(count: number) {
    const about = saved.hasSeveralGroups ? 'classes' : 'history'
    const values = { count, name: groupName(saved.group) }
    if (view.isFiltered) return t(`${about}.exportFiltered`, values)
    return saved.hasSeveralGroups ? t('classes.exportAll', values) : t('history.exportAll')
  }

  function turnTo(cursors: string[]) {
    view.cursors = cursors
    heading?.focus()
  }
</script>

<div class="page">
  <div class="row">
    <h1 tabindex="-1" bind:this={heading}>{t('history.title')}</h1>
    <p class="soft" role="status">
      {page.value ? t('common.games', { count: page.value.total }) : ''}
    </p>
    <BinLink />
    {#if page.value?.total || showsFilters}
      <button aria-expanded={showsFilters} onclick={toggleFilters}>
        <Funnel />
        {t('history.filter')}
      </button>
    {/if}
    <button onclick={transfers.importFile}>
      <Download />
      {t('history.import')}
    </button>
    <button disabled={!page.value?.total && !saved.group.name} onclick={() => (isExporting = true)}>
      <Upload />
      {t('common.export')}
    </button>
  </div>

  {#if page.value}
    {const { total, cursor } = $derived(page.value)}
    {#if showsFilters}<Filters />{/if}

    {#each Map.groupBy(rows, ({ startedAt }) => day(startedAt)) as [title, ofDay] (title)}
      <h2>{title}</h2>
      <ul class="stack games">
        {#each ofDay as game (game.id)}{#if 'problem' in game}<UnreadableRow
              {game}
            />{:else}<GameRow {game} />{/if}{/each}
      </ul>
    {/each}

    {#if total === 0 && view.isFiltered}
      <Empty token="mouse" title={t('history.noMatch')}><p>{t('history.noMatchHint')}</p></Empty>
    {:else if total === 0}
      <Empty token="owl" title={t('history.empty')}>
        <p>
          {t('history.emptyHint')}
        </p>
        <a class="button primary" href={link('play')}>{t('ui.playAGame')}</a>
      </Empty>
    {:else if cursor || view.cursors.length > 0}
      <nav class="row spread" aria-label={t('history.pages')}>
        <button
          disabled={view.cursors.length === 0}
          onclick={() => turnTo(view.cursors.slice(0, -1))}
        >
          {t('history.newer')}
        </button>
        <span class="soft">
          {t('history.page', {
            page: view.cursors.length + 1,
            pages: Math.ceil(total / PAGE_SIZE),
          })}
        </span>
        <button disabled={!cursor} onclick={() => cursor && turnTo([...view.cursors, cursor])}>
          {t('history.older')}
        </button>
      </nav>
    {/if}

    {#if isExporting}
      <ExportDialog
        title={exportTitle(total)}
        note={saved.hasSeveralGroups ? t('classes.exportHint') : undefined}
        scope={{ filter }}
        onclose={() => (isExporting = false)}
      />
    {/if}
  {/if}
</div>

<style>
  [role='status'] {
    flex: 1;
  }

  [aria-expanded='true'] {
    background: var(--ink);
    color: var(--paper);
  }

  .games {
    gap: var(--space-xs);
  }
</style>
