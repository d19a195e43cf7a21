<script lang="ts">
  import Trophy from '@lucide/svelte/icons/trophy'
  import type { Snippet } from 'svelte'
  import { isClassic } from '@shared/games'
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { GameListing } from '@shared/model/game'
  import { dayAndTime, time } from '../state/format'
  import { saved } from '../state/saved.svelte'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'
  import { resultHeadline } from './result'
  import { presetName, viewOf } from './views'

  interface Props {
    game: GameListing
    withDate?: boolean
    href?: string
    children: Snippet
  }
  const { game, withDate = false, href, children }: Props = $props()
  const players = $derived(saved.seated(game.seats))
  const { winners } = $derived(game)
</script>

<li class="card">
  <svelte:element this={href ? 'a' : 'div'} class="summary" {href}>
    <span class="what">
      <strong>{t(`${game.kind}.title`)}</strong>
      <span class="soft">{withDate ? dayAndTime(game.startedAt) : time(game.startedAt)}</span>
    </span>
    <span class="row seats">
      {#each players as player, seat (player.id)}
        <span class="seat">
          <Token of={player} size="2rem" /><PlayerName of={player} /><strong>
            {say(item(game.scores, seat))}
          </strong>
        </span>
      {/each}
    </span>
    <span class="row">
      {#if !isClassic(game)}
        {const rules = $derived(viewOf(game.kind).describeRules(game.rules))}
        <span class="tag" title={rules}>{presetName(game.kind, game.rules) ?? rules}</span>
      {/if}
      {#if game.dice === 'real'}<span class="tag">{t('history.realDice')}</span>{/if}
      {#if winners}
        <span class="result">
          {#if winners.length === 1}<Trophy />{/if}
          <span class="clip">
            {resultHeadline(
              game,
              players.map(({ name, label = name }) => label),
              winners,
            )}
          </span>
        </span>
      {/if}
    </span>
  </svelte:element>
  {@render children()}
</li>

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-xs);
    padding-block: var(--space-2xs);
    padding-inline: var(--space-2xs) var(--space-s);
  }

  .summary {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2xs) var(--space-m);
    min-width: 0;
    padding: var(--space-xs) var(--space-m);
    border-radius: var(--radius-l);
    text-decoration: none;
  }

  a.summary:hover {
    background: var(--paper);
  }

  .what {
    display: grid;
    min-width: 9rem;
    line-height: calc(1.2 + var(--marks));
  }

  strong {
    font-family: var(--heading);
    font-size: var(--text-l);
    font-weight: 600;
  }

  .row {
    min-width: 0;
  }

  .seats {
    flex: 1 1 15rem;
    gap: var(--space-2xs) var(--space-l);
  }

  .seat,
  .result {
    display: flex;
    align-items: center;
    gap: var(--space-xs);
    max-width: 13rem;
  }

  .result {
    max-width: 100%;
    font-weight: 700;
  }
</style>
