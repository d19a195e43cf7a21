<script lang="ts">
  import Download from '@lucide/svelte/icons/download'
  import Upload from '@lucide/svelte/icons/upload'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { historyView as view } from '../../state/historyView.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { recaps } from '../../state/recaps.svelte'
  import { groupName, saved } from '../../state/saved.svelte'
  import BinLink from '../../ui/BinLink.svelte'
  import ExportDialog from '../transfer/ExportDialog.svelte'
  import { transfers } from '../transfer/transfers.svelte'
  import Calendar from './Calendar.svelte'
  import Filters from './Filters.svelte'
  import { gameList } from './gameList.svelte'
  import Games from './Games.svelte'
  import HeadToHead from './HeadToHead.svelte'
  import NoGames from './NoGames.svelte'
  import Shelf from './Shelf.svelte'

  const everything = liveQuery(() => bridge.listGames({ ...saved.scope, limit: 1 }))
  const total = $derived(gameList.loaded?.total ?? 0)
  let isExporting = $state(false)
  let album = $state<HTMLElement>()

  $effect(() => gameList.refresh())
  $effect(() => {
    void saved.gamesRevision
    void recaps.fill()
  })

  function exportTitle() {
    const about = saved.hasSeveralGroups ? 'classes' : 'history'
    const values = { count: total, name: groupName(saved.group) }
    if (view.isFiltered) return t(`${about}.exportFiltered`, values)
    return saved.hasSeveralGroups ? t('classes.exportAll', values) : t('history.exportAll')
  }

  /** The calendar stays in view however far down the list has been scrolled. */
  function showStartOfList() {
    if (album && album.offsetTop < gameList.scrollTop) album.scrollIntoView()
  }

  /** It takes the focus, so that the keyboard scrolls it, unless a game was just reviewed. */
  function returnToPlace(scroller: HTMLElement) {
    const { scrollTop, visitedId = '' } = gameList
    scroller.scrollTop = scrollTop
    const visited = scroller.querySelector<HTMLElement>(`[data-game="${CSS.escape(visitedId)}"] a`)
    visited?.focus()
  }
</script>

{#snippet tools()}
  <BinLink />
  <button class="quiet" onclick={transfers.importFile}><Download /> {t('history.import')}</button>
  <button
    class="quiet"
    disabled={!total && !saved.group.name}
    onclick={() => (view.jumpedTo && view.jumpTo(), (isExporting = true))}
  >
    <Upload />
    {t('common.export')}
  </button>
{/snippet}

{#if everything.value}
  {const {
    games: [latest],
    total: count,
  } = $derived(everything.value)}
  <div
    class="fills-window"
    tabindex="-1"
    onscroll={({ currentTarget }) => (gameList.scrollTop = currentTarget.scrollTop)}
    {@attach returnToPlace}
  >
    <div class="page">
      {#if count === 0}
        <div class="row">
          <h1>{t('history.title')}</h1>
          {@render tools()}
        </div>
        <NoGames />
      {:else}
        <h1 class="unseen">{t('history.title')}</h1>
        <Shelf {tools} />
        <div class="album" bind:this={album}>
          <Filters />
          <!-- Before the list, which has no end for the keyboard to reach. -->
          <div class="side">
            <HeadToHead /><Calendar latest={latest?.startedAt} onjump={showStartOfList} />
          </div>
          <Games />
        </div>
      {/if}
    </div>
  </div>
{/if}

{#if isExporting}
  <ExportDialog
    title={exportTitle()}
    note={saved.hasSeveralGroups ? t('classes.exportHint') : undefined}
    scope={{ filter: gameList.filter }}
    onclose={() => (isExporting = false)}
  />
{/if}

<style>
  .fills-window {
    position: relative;
    height: 100%;
    padding: var(--space-2xs) var(--margin) var(--margin);
    overflow-y: auto;
    /* With a solid background, scrolling moves what is drawn and need not draw it again. */
    background: var(--paper);
    will-change: scroll-position;
  }

  .page {
    gap: var(--space-s);
    max-width: 80rem;
  }

  h1 {
    flex: 1;
  }

  .album {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr) clamp(15rem, 25%, 19.5rem);
    align-items: start;
    gap: var(--space-s) var(--space-l);
  }

  .side {
    display: grid;
    grid-area: 1 / 2 / 3;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-m);
  }

  /* Only where all of it fits. */
  @media (height > 40rem) {
    @container app (width >= 44rem) {
      .side {
        position: sticky;
        inset-block-start: 0;
      }
    }
  }

  @container app (width < 44rem) {
    .album {
      grid-template: none / minmax(0, 1fr);
    }

    .side {
      grid-area: auto;
    }
  }
</style>
