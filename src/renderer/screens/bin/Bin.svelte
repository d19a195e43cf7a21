<script lang="ts">
  import Flask from '@lucide/svelte/icons/flask-conical'
  import School from '@lucide/svelte/icons/school'
  import Trash from '@lucide/svelte/icons/trash'
  import Trophy from '@lucide/svelte/icons/trophy'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { t } from '@shared/messages'
  import type { BinItem } from '@shared/model/bin'
  import { groupOf } from '@shared/model/group'
  import GameSummary from '../../games/GameSummary.svelte'
  import { bringBack } from '../../state/bin'
  import { bridge } from '../../state/bridge'
  import { counted, date, dayAndTime, dotList } from '../../state/format'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { groupName, markedName, saved } from '../../state/saved.svelte'
  import { toasts } from '../../state/toasts.svelte'
  import BackLink from '../../ui/BackLink.svelte'
  import Empty from '../../ui/Empty.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import Token from '../../ui/Token.svelte'
  import BinRow from './BinRow.svelte'
  import EraseDialog, { type Erasing } from './EraseDialog.svelte'

  const PAGE_SIZE = 30

  let mostGames = $state(PAGE_SIZE)
  const bin = liveQuery(() => bridge.listBin({ mostGames }))
  let erasing = $state.raw<Erasing>()
  let heading = $state<HTMLElement>()

  async function restore(item: BinItem, name: string) {
    if (!(await bringBack(item))) return
    // It gets a number if its name has been taken meanwhile.
    const today = item.type === 'group' ? groupName(saved.group) : saved.player(item.id)?.name
    toasts.say(t('bin.broughtBack', { name: today ?? name }))
    heading?.focus({ preventScroll: true })
  }

  function classOf(groupId: string | null): string | undefined {
    const group = saved.hasSeveralGroups && saved.groups.find(({ id }) => id === groupId)
    return group ? groupName(group) : undefined
  }
</script>

{#snippet actions(item: BinItem, name: string, at: string, groupId: string | null, isMerge = false)}
  <div class="row actions">
    {#if classOf(groupId)}<bdi class="tag">{classOf(groupId)}</bdi>{/if}
    <span class="soft">{isMerge ? date(at) : t('bin.deletedOn', { date: date(at) })}</span>
    <span class="buttons">
      <button data-once title={name} onclick={() => restore(item, name)}>
        <Undo />{t(isMerge ? 'bin.undoMerge' : 'bin.bringBack')}
      </button>
      <IconButton
        icon={Trash}
        label={t(isMerge ? 'bin.keepMergedNamed' : 'bin.eraseNamed', { name })}
        onclick={() => (erasing = { item, name, isMerge })}
      />
    </span>
  </div>
{/snippet}

<div class="page">
  <div class="row">
    <BackLink href={link('history')} label={t('history.back')} />
    <h1 tabindex="-1" bind:this={heading}>{t('bin.title')}</h1>
    {#if bin.value?.count}
      <button class="danger" onclick={() => (erasing = 'everything')}>{t('bin.empty')}</button>
    {/if}
  </div>

  {#if bin.value?.count}
    {const { count, groups, players, activities, games } = $derived(bin.value)}
    <p class="soft">{t('bin.hint')}</p>

    {#if groups.length > 0}
      <h2>{t('bin.groups')}</h2>
      <ul class="stack">
        {#each groups as { group, deletedAt, players, games, activities } (group.id)}
          {const name = $derived(groupName(group))}
          <BinRow {name} about={dotList(...counted({ players, games, activities }))}>
            {#snippet picture()}<School />{/snippet}
            {@render actions({ type: 'group', id: group.id }, name, deletedAt, null)}
          </BinRow>
        {/each}
      </ul>
    {/if}

    {#if players.length > 0}
      <h2>{t('players.title')}</h2>
      <ul class="stack">
        {#each players as { player, deletedAt, mergedInto } (player.id)}
          {const item = $derived({ type: 'player', id: player.id } as const)}
          <BinRow
            name={markedName(player)}
            about={mergedInto && t('bin.mergedInto', { name: mergedInto })}
          >
            {#snippet picture()}<Token of={{ token: player.token }} />{/snippet}
            {@render actions(item, player.name, deletedAt, groupOf(player), mergedInto !== null)}
          </BinRow>
        {/each}
      </ul>
    {/if}

    {#if activities.length > 0}
      <h2>{t('bin.activities')}</h2>
      <ul class="stack">
        {#each activities as { id, kind, groupId, deletedAt, about } (id)}
          {const name = $derived(t('bin.activity', { kind }))}
          <BinRow
            {name}
            about={about
              ? dotList(t(`${about.game}.title`), dayAndTime(about.savedAt))
              : t('bin.unreadable')}
          >
            {#snippet picture()}{#if kind === 'knockout'}<Trophy />{:else}<Flask />{/if}{/snippet}
            {@render actions({ type: 'activity', id }, name, deletedAt, groupId)}
          </BinRow>
        {/each}
      </ul>
    {/if}

    {#if games.length > 0}
      <h2>{t('bin.games')}</h2>
      <ul class="stack">
        {#each games as { id, game, groupId, deletedAt } (id)}
          {#if game}
            {const name = $derived(dotList(t(`${game.kind}.title`), dayAndTime(game.startedAt)))}
            <GameSummary {game} withDate>
              {#if !game.winners}<span class="tag">{t('history.abandoned')}</span>{/if}
              {@render actions({ type: 'game', id }, name, deletedAt, groupId)}
            </GameSummary>
          {:else}
            <BinRow name={t('bin.unreadable')}>
              {@render actions({ type: 'game', id }, t('bin.unreadable'), deletedAt, groupId)}
            </BinRow>
          {/if}
        {/each}
      </ul>
      {#if count > groups.length + players.length + activities.length + games.length}
        <button onclick={() => (mostGames += PAGE_SIZE)}>{t('bin.moreGames')}</button>
      {/if}
    {/if}
  {:else if bin.value}
    <Empty token="mouse" title={t('bin.isEmpty')}><p>{t('bin.hint')}</p></Empty>
  {/if}
</div>

{#if erasing}<EraseDialog {erasing} onclose={() => (erasing = undefined)} />{/if}

<style>
  h1 {
    flex: 1;
  }

  ul {
    gap: var(--space-xs);
  }

  ul :global(li) {
    flex-wrap: wrap;
  }

  ul :global(.summary) {
    min-width: min(20rem, 100%);
  }

  .actions {
    justify-content: end;
    margin-inline-start: auto;
  }

  .buttons {
    display: flex;
    gap: var(--space-2xs);
  }
</style>
