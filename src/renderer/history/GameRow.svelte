<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash'
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { GameListing } from '@shared/game'
  import { isClassic, TITLES } from '@shared/rules'
  import { bridge, orTell } from '../app/bridge'
  import { link } from '../app/navigation.svelte'
  import { saved } from '../app/saved.svelte'
  import { toasts } from '../app/toasts.svelte'
  import { day, time } from '../app/words'
  import { viewOf } from '../games/views'
  import { verdict } from '../table/result'
  import IconButton from '../ui/IconButton.svelte'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'

  const { game, withDate = false }: { game: GameListing; withDate?: boolean } = $props()
  const sitters = $derived(game.seats.map(saved.sitter))
  const { winners } = $derived(game)

  async function remove() {
    const gameId = game.id
    const text = winners ? 'Game deleted.' : 'Game abandoned.'
    if ((await orTell(bridge.deleteGame({ gameId }))) === undefined) return
    toasts.offerUndo(text, () => orTell(bridge.undeleteGame({ gameId })))
  }
</script>

<li class="card">
  <a class="summary" href={link('review', game.id)}>
    <span class="what">
      <strong>{TITLES[game.kind]}</strong>
      <span class="soft">{withDate ? `${day(game.startedAt)}, ` : ''}{time(game.startedAt)}</span>
    </span>
    <span class="row seats">
      {#each sitters as sitter, seat (sitter.id)}
        <span class="seat">
          <Token of={sitter} size="2rem" /><PlayerName of={sitter} /><strong>
            {game.scores[seat]}
          </strong>
        </span>
      {/each}
    </span>
    <span class="row marks">
      {#if !isClassic(game)}<span class="tag" title={viewOf(game.kind).describeRules(game.rules)}>
          House rules
        </span>{/if}
      {#if game.dice === 'real'}<span class="tag">Real dice</span>{/if}
      {#if winners}
        <span class="result">
          {#if winners.length === 1}<Trophy />{/if}
          <span class="clip">
            {verdict(
              sitters.map(({ name }) => name),
              winners,
            )}
          </span>
        </span>
      {/if}
    </span>
  </a>
  {#if !winners}<a class="button primary" href={link('game', game.id)}>Continue</a>{/if}
  <IconButton icon={Trash} label={winners ? 'Delete game' : 'Abandon game'} onclick={remove} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    padding: 0.2rem 0.5rem 0.2rem 0.2rem;
  }

  .summary {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.2rem 0.8rem;
    min-width: 0;
    padding: 0.35rem 0.8rem;
    border-radius: 1rem;
    text-decoration: none;
  }

  .summary:hover {
    background: var(--paper);
  }

  .what {
    display: grid;
    min-width: 9rem;
    line-height: 1.2;
  }

  strong {
    font-family: var(--heading);
    font-size: 1.1rem;
    font-weight: 600;
  }

  .seats {
    flex: 1 1 15rem;
    gap: 0.2rem 1.1rem;
    min-width: 0;
  }

  .seat,
  .result {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    max-width: 13rem;
  }

  .result {
    font-weight: 700;
  }
</style>
