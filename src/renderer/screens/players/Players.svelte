<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import Trees from '@lucide/svelte/icons/trees'
  import { t } from '@shared/messages'
  import { isPupil } from '@shared/model/player'
  import { bridge } from '../../state/bridge'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { groupName, saved } from '../../state/saved.svelte'
  import { byName, matching, MOST_SHOWN } from '../../state/search'
  import BinLink from '../../ui/BinLink.svelte'
  import Empty from '../../ui/Empty.svelte'
  import ClassActions from '../classes/ClassActions.svelte'
  import EditPlayer from './EditPlayer.svelte'
  import FieldPage from './FieldPage.svelte'
  import PlayerSearch from '../../ui/PlayerSearch.svelte'
  import Portrait from './Portrait.svelte'

  let isAdding = $state(false)
  /** Cleared when the group changes. */
  let text = $derived.by(() => {
    void saved.groupId
    return ''
  })

  const everyone = $derived(
    saved.members.toSorted((a, b) => Number(a.computer) - Number(b.computer) || byName(a, b)),
  )
  const found = $derived(matching(everyone, text))
  const shown = $derived(found.slice(0, MOST_SHOWN))
  const people = $derived(shown.filter(isPupil))
  const others = $derived({
    guests: shown.filter(({ guest, computer }) => guest && !computer),
    computers: shown.filter(({ computer }) => computer),
  })
  const stickers = liveQuery(() => bridge.listStickers({ playerIds: shown.map(({ id }) => id) }))
</script>

<FieldPage>
  <div class="row">
    <h1>
      <bdi class="clip">{saved.hasClasses ? groupName(saved.group) : t('players.title')}</bdi>
    </h1>
    <div class="row">
      <BinLink />
      <a class="button" href={link('meadow')}><Trees /> {t('meadow.title')}</a>
      <ClassActions />
      <button onclick={() => (isAdding = true)}><Plus /> {t('players.new')}</button>
    </div>
  </div>

  {#if everyone.length === 0}
    <Empty token="fox" title={t('players.empty')}><p>{t('players.emptyHint')}</p></Empty>
  {/if}
  <PlayerSearch bind:text shown={shown.length} found={found.length} />
  {#if people.length > 0}
    <ul class={['gallery', { few: people.length <= 4 }]}>
      {#each people as player (player.id)}
        <li><Portrait {player} stickers={stickers.value?.[player.id]} /></li>
      {/each}
    </ul>
  {/if}
  {#each ['guests', 'computers'] as const as kind (kind)}
    {#if others[kind].length > 0}
      <h2 id={kind}>{t(`players.${kind}`)}</h2>
      <ul class="gallery others" aria-labelledby={kind}>
        {#each others[kind] as player (player.id)}
          <li><Portrait {player} stickers={stickers.value?.[player.id]} /></li>
        {/each}
      </ul>
    {/if}
  {/each}
</FieldPage>

{#if isAdding}<EditPlayer onclose={() => (isAdding = false)} />{/if}

<style>
  h1 {
    display: flex;
    flex: 1 1 auto;
    min-width: 0;
  }

  h2 {
    justify-self: center;
    margin-block-start: var(--space-s);
    padding: var(--space-2xs) var(--space-l);
    border-radius: var(--radius-l);
    background: var(--card);
    font-size: var(--text-m);
  }

  .gallery {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-s) var(--space-l);
  }

  li {
    width: 11rem;
    max-width: 100%;
  }

  .few li {
    width: clamp(11rem, 21cqw, 16rem);
  }

  .others {
    --figure: 42%;
  }
</style>
