<script lang="ts">
  import Funnel from '@lucide/svelte/icons/funnel'
  import Star from '@lucide/svelte/icons/star'
  import { KINDS } from '@shared/games'
  import { t } from '@shared/messages'
  import { MAX_SEARCH_LENGTH, SORTS } from '@shared/model/history'
  import { bridge } from '../../state/bridge'
  import { historyView as view } from '../../state/historyView.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { markedName, saved } from '../../state/saved.svelte'
  import { seated } from '../../state/seating'
  import IconButton from '../../ui/IconButton.svelte'
  import Token from '../../ui/Token.svelte'
  import MoreFilters from './MoreFilters.svelte'

  /** Those who played last. The rest are among the other filters. */
  const MOST_ANIMALS = 8

  const { kind, starred, text, winnerId, finished, firstDay, lastDay } = $derived(view.fields)
  const recent = liveQuery(() => bridge.recentPlayers(saved.scope))
  // In the order that they joined, so that each animal keeps its place from day to day.
  const animals = $derived.by(() => {
    const lately = (recent.value ?? [])
      .filter((id) => saved.currentId(id) === id)
      .slice(0, MOST_ANIMALS)
    const shown = [...view.playerIds, ...lately.filter((id) => !view.playerIds.includes(id))].slice(
      0,
      MOST_ANIMALS,
    )
    return seated(saved.members.filter(({ id }) => shown.includes(id)))
  })

  let wantsMore = $state(false)
  /** A filter that applies is never hidden. */
  const needsMore = $derived(Boolean(winnerId || firstDay || lastDay) || finished !== undefined)

  function toggleMore() {
    wantsMore = !(wantsMore || needsMore)
    if (wantsMore) return
    view.change({
      winnerId: undefined,
      finished: undefined,
      firstDay: undefined,
      lastDay: undefined,
    })
  }
</script>

<search class="row" aria-label={t('history.filters')}>
  <div
    class={['animals', { hasChoice: view.playerIds.length > 0 }]}
    role="group"
    aria-label={t('history.whoseGames')}
  >
    {#each animals as player (player.id)}
      <button
        class="icon quiet"
        aria-label={markedName(player)}
        title={player.name}
        aria-pressed={view.playerIds.includes(player.id)}
        onclick={() => view.togglePlayer(player.id)}
      >
        <Token of={player} size="2.3rem" />
      </button>
    {/each}
  </div>
  <input
    type="search"
    autocomplete="off"
    dir={text ? 'auto' : undefined}
    maxlength={MAX_SEARCH_LENGTH}
    aria-label={t('history.search')}
    placeholder={t('history.search')}
    bind:value={() => text ?? '', (text) => view.change({ text })}
  />
  <select
    aria-label={t('ui.game')}
    bind:value={() => kind ?? null, (kind) => view.change({ kind: kind ?? undefined })}
  >
    <option value={null}>{t('ui.allGames')}</option>
    {#each KINDS as option (option)}<option value={option}>{t(`${option}.title`)}</option>{/each}
  </select>
  <select aria-label={t('history.order')} bind:value={view.sort}>
    {#each SORTS as sort (sort)}<option value={sort}>{t(`history.sort.${sort}`)}</option>{/each}
  </select>
  <span class="switches">
    <IconButton
      icon={Star}
      label={t('history.onlyStarred')}
      aria-pressed={starred === true}
      onclick={() => view.change({ starred: starred ? undefined : true })}
    />
    <IconButton
      icon={Funnel}
      label={t('history.moreFilters')}
      aria-expanded={wantsMore || needsMore}
      onclick={toggleMore}
    />
  </span>
  {#if wantsMore || needsMore}<MoreFilters />{/if}
</search>

<style>
  .animals,
  .switches {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2xs);
  }

  .animals button {
    border-radius: 50%;
  }

  .animals [aria-pressed='true'] {
    box-shadow: 0 0 0 0.15rem var(--ink);

    @media (forced-colors: active) {
      outline: 0.2rem solid Highlight;
    }
  }

  .hasChoice [aria-pressed='false'] {
    opacity: 0.5;
  }

  .switches :global(:is([aria-pressed='true'], [aria-expanded='true']).quiet) {
    background: var(--ink);
    color: var(--paper);
  }

  input {
    flex: 1 1 12rem;
    width: 0;
  }

  select {
    field-sizing: content;
  }
</style>
