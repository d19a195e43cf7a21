<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import type { Snippet } from 'svelte'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { ShelfGame } from '@shared/model/history'
  import { gameInALine, namesOf, scoreline } from '../../games/result'
  import Sparkline from '../../games/Sparkline.svelte'
  import { bridge } from '../../state/bridge'
  import { date, dotList, percent } from '../../state/format'
  import { historyView } from '../../state/historyView.svelte'
  import { link, linkToThrow, navigation } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { recaps } from '../../state/recaps.svelte'
  import { saved } from '../../state/saved.svelte'
  import Animal from '../../ui/animals/Animal.svelte'
  import { gameList } from './gameList.svelte'

  const { tools }: { tools: Snippet } = $props()

  const shelf = liveQuery(() => {
    void recaps.revision
    return bridge.shelf(gameList.filter)
  })

  function lineFor({ reason, game, seat, points = 0 }: ShelfGame, names: string[]): string {
    const { recap, scores } = game
    const name = item(names, seat)
    if (reason === 'comeback')
      return t('history.cameBack', { name, chance: percent(recap?.comeback?.chance ?? 0) })
    if (reason === 'bestTurn') return t('history.bigTurn', { name, points })
    if (reason === 'highest') return t('history.bigGame', { name, points })
    if (reason === 'firstWin') return dotList(name, date(game.startedAt))
    if (reason === 'starred') return game.note ?? gameInALine(game, names)
    const [first = 0, second = 0] = scores.toSorted((a, b) => b - a)
    return t('history.wonWith', { name, scoreline: scoreline([first, second], [0]) })
  }

  function playAll(games: ShelfGame[]) {
    const ids = games.map(({ game }) => game.id)
    gameList.playlist = games.filter(({ game }, place) => ids.indexOf(game.id) === place)
    gameList.playlistLength = gameList.playlist.length
    navigation.go('review', ids[0])
  }
</script>

<div class="row">
  <h2 id="shelf">{t('history.shelf')}</h2>
  {@render tools()}
  <button
    class="primary"
    disabled={!shelf.value?.length}
    onclick={() => playAll(shelf.value ?? [])}
  >
    <Play fill="currentColor" />{t('history.playAll')}
  </button>
</div>

<!-- It keeps its height when it is empty, so that the search box stays put while it is typed in. -->
<ul class="shelf" aria-labelledby="shelf">
  {#each shelf.value ?? [] as entry (entry.reason)}
    {const { reason, game, seat, at } = $derived(entry)}
    {const players = $derived(saved.seated(game.seats))}
    <li>
      <a
        class={reason}
        href={at === undefined ? link('review', game.id) : linkToThrow(game.id, at)}
      >
        <span class="animal"><Animal of={item(players, seat)} pose="cheer" tempo={0} /></span>
        <strong>{t(`history.reason.${reason}`)}</strong>
        <span class="line" dir="auto">
          {lineFor(entry, namesOf({ players }))}
        </span>
        <span class="chart">
          {#if game.recap}<Sparkline chances={game.recap.chances} {players} strong={[seat]} />{/if}
        </span>
      </a>
    </li>
  {:else}
    <li class="empty">
      {#if shelf.value}
        <span class="animal"><Animal of={{ token: 'owl' }} pose="wave" tempo={0} /></span>
        <p>{t(historyView.isFiltered ? 'history.shelfNoMatch' : 'history.shelfEmpty')}</p>
      {/if}
    </li>
  {/each}
</ul>

<style>
  h2 {
    flex: 1 1 auto;
  }

  .shelf {
    display: grid;
    grid-auto-columns: minmax(17.5rem, 1fr);
    grid-auto-flow: column;
    gap: var(--space-m);
    height: 9.6rem;
    overflow: auto hidden;
    scrollbar-color: var(--bars) transparent;
    scrollbar-width: thin;
  }

  a,
  .empty {
    --tint: var(--sky);
    height: 8.8rem;
    padding: var(--space-s) var(--space-m);
    border-radius: var(--radius-xl);
    background: linear-gradient(var(--tint) 66%, var(--grass) 0) border-box;
  }

  a {
    display: grid;
    grid-template: auto minmax(0, 1fr) 2.2rem / 5.2rem minmax(0, 1fr);
    column-gap: var(--space-s);
    border: 1px solid transparent;
    outline-offset: -0.2rem;
    text-decoration: none;
  }

  a:hover {
    filter: brightness(0.97);
  }

  .closest,
  .starred {
    --tint: light-dark(#ffe8b8, #4a3a1a);
  }
  .bestTurn {
    --tint: light-dark(#fbdbe5, #4a2836);
  }
  .firstWin {
    --tint: light-dark(#e2dcf7, #332a52);
  }

  .animal {
    grid-row: 1 / -1;
    align-self: end;
    width: 5.2rem;
  }

  strong {
    font: 600 var(--text-l) / calc(1.15 + var(--marks)) var(--heading);
  }

  .line {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    align-self: start;
    overflow: hidden;
    font-size: var(--text-s);
    overflow-wrap: anywhere;
  }

  .empty {
    display: flex;
    justify-content: center;
    gap: var(--space-l);
  }

  p {
    padding-block-start: var(--space-xl);
    font: 500 var(--text-l) var(--heading);
  }
</style>
