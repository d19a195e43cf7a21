<script lang="ts">
  import Newer from '@lucide/svelte/icons/arrow-up'
  import Trash from '@lucide/svelte/icons/trash'
  import { SvelteSet } from 'svelte/reactivity'
  import { t } from '@shared/messages'
  import type { GameListing } from '@shared/model/game'
  import NoteDialog from '../../games/NoteDialog.svelte'
  import { moveToBin } from '../../state/bin'
  import { day } from '../../state/format'
  import { historyView as view } from '../../state/historyView.svelte'
  import { shortcutOf } from '../../state/keys'
  import { recaps } from '../../state/recaps.svelte'
  import Empty from '../../ui/Empty.svelte'
  import { gameList } from './gameList.svelte'
  import GameRow from './GameRow.svelte'
  import UnreadableRow from './UnreadableRow.svelte'

  const { loaded } = $derived(gameList)
  const recapProgress = $derived(recaps.progress)
  const rows = $derived(loaded?.rows ?? [])
  const isByDay = $derived(view.sort === 'newest')
  const sections = $derived(
    Map.groupBy(rows, ({ startedAt }) =>
      isByDay ? day(startedAt) : t(`history.sort.${view.sort}`),
    ),
  )

  const ticked = new SvelteSet<string>()
  /** A game that a filter has hidden is never deleted unseen. */
  const selected = $derived(rows.map(({ id }) => id).filter((id) => ticked.has(id)))
  let noted = $state.raw<GameListing>()
  let list: HTMLElement

  async function remove(ids: string[]) {
    const items = ids.map((id) => ({ type: 'game' as const, id }))
    const news = () =>
      ids.length > 1 ? t('history.deletedMany', { count: ids.length }) : t('history.deleted')
    if (await moveToBin(items, news)) ticked.clear()
  }

  function onkeydown(event: KeyboardEvent) {
    if (selected.length === 0 || document.querySelector(':popover-open')) return
    const key = shortcutOf(event)
    if (key === 'escape') ticked.clear()
    else if (key === 'delete') void remove(selected)
  }

  function loadWhenNear(end: HTMLElement) {
    const root = end.closest('.fills-window')
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && void gameList.loadMore(),
      { root, rootMargin: '100%' },
    )
    observer.observe(end)
    return () => observer.disconnect()
  }
</script>

<svelte:window {onkeydown} />

<div class="stack" tabindex="-1" bind:this={list}>
  <div
    class={[
      'row count',
      {
        isOverHeading:
          !view.isFiltered && !view.jumpedTo && !recapProgress && selected.length === 0,
      },
    ]}
  >
    {#if view.jumpedTo}
      <button class="newer" onclick={() => (view.jumpTo(), list.focus())}>
        <Newer />{t('history.backToNewest')}
      </button>
    {/if}
    {#if recapProgress}
      <label class="row soft">
        {t('history.preparing')}<progress value={recapProgress.done} max={recapProgress.total}
        ></progress>
      </label>
    {/if}
    <p class="soft" role="status">{loaded ? t('common.games', { count: loaded.total }) : ''}</p>
    {#if view.isFiltered}<button onclick={() => (view.reset(), list.focus())}>
        {t('history.clearFilters')}
      </button>{/if}
  </div>

  <!-- Before the games, which have no end for the keyboard to reach. -->
  {#if selected.length > 0}
    <div class="card row selection">
      <strong aria-live="polite">{t('history.selected', { count: selected.length })}</strong>
      <button onclick={() => (ticked.clear(), list.focus({ preventScroll: true }))}>
        {t('ui.cancel')}
      </button>
      <button class="danger" data-once onclick={() => remove(selected)}>
        <Trash />{t('players.delete')}
      </button>
    </div>
  {/if}

  {#each sections as [title, games] (title)}
    <h2>{title}</h2>
    <ul class="stack games">
      {#each games as game (game.id)}
        {#if 'problem' in game}
          <UnreadableRow {game} />
        {:else}
          <GameRow
            {game}
            withDate={!isByDay}
            {ticked}
            isSelecting={selected.length > 0}
            onnote={() => (noted = game)}
            ondelete={() => remove([game.id])}
          />
        {/if}
      {/each}
    </ul>
  {/each}

  {#if loaded?.total === 0}
    <Empty token="mouse" title={t('history.noMatch')}><p>{t('history.noMatchHint')}</p></Empty>
  {:else if loaded?.cursor}
    {#key loaded}<div {@attach loadWhenNear}></div>{/key}
  {/if}
</div>

{#if noted}<NoteDialog game={noted} onclose={() => (noted = undefined)} />{/if}

<style>
  .stack {
    position: relative;
    gap: var(--space-xs);
  }

  h2 {
    margin-block-start: var(--space-2xs);
    font-size: var(--text-l);
  }

  .count {
    justify-content: end;
  }

  .newer {
    margin-inline-end: auto;
  }

  .isOverHeading {
    position: absolute;
    inset-block-start: var(--space-2xs);
    inset-inline-end: var(--space-s);
  }

  .selection {
    position: sticky;
    z-index: 1;
    inset-block-start: 0;
    padding-block: var(--space-s);
    border-color: var(--line);
  }

  strong {
    flex: 1;
  }
</style>
