<script lang="ts">
  import type { Snippet } from 'svelte'
  import { isClassic } from '@shared/games'
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import type { HistoryGame } from '@shared/model/history'
  import { dayAndTime, time } from '../state/format'
  import { saved } from '../state/saved.svelte'
  import PlayerName from '../ui/PlayerName.svelte'
  import Token from '../ui/Token.svelte'
  import { gameInALine, namesOf, resultHeadline } from './result'
  import Sparkline from './Sparkline.svelte'
  import { presetName, viewOf } from './views'

  interface Props {
    game: HistoryGame
    withDate?: boolean
    href?: string
    /** For the controls beside it to be described by. */
    id?: string
    /** What can be done with the game. */
    children: Snippet
  }
  const { game, withDate = false, href, id, children }: Props = $props()
  const players = $derived(saved.seated(game.seats))
  const names = $derived(namesOf({ players }))
  const { winners } = $derived(game)
  const { Icon, describeRules } = $derived(viewOf(game.kind))
  const line = $derived(gameInALine(game, names))
  const result = $derived(winners ? resultHeadline(game, names, winners) : line)
</script>

<li class="card" data-game={game.id}>
  <svelte:element this={href ? 'a' : 'div'} class="summary" {href} {id}>
    <span class="picture" title={t(`${game.kind}.title`)}>
      <Icon /><span class="unseen">{t(`${game.kind}.title`)}</span>
    </span>
    <span class="words">
      <span class="seats">
        {#each players as player, seat (player.id)}
          <span class={['seat', { hasLost: winners && !winners.includes(seat) }]}>
            <Token of={player} size="1.9rem" crowned={winners?.includes(seat)} /><PlayerName
              of={player}
            />
            <strong>{say(item(game.scores, seat))}</strong>
          </span>
        {/each}
      </span>
      <span class="about">
        {#if result !== line}<span class="unseen">{result}</span>{/if}
        <b>{line}</b>
        <span class="details soft">
          <span>{withDate ? dayAndTime(game.startedAt) : time(game.startedAt)}</span>
          {#if !isClassic(game)}
            {const rules = $derived(describeRules(game.rules))}
            <span class="tag clip" title={rules}>{presetName(game.kind, game.rules) ?? rules}</span>
          {/if}
          {#if game.dice === 'real'}<span class="tag">{t('history.realDice')}</span>{/if}
          {#if game.note}<q class="clip" dir="auto" title={game.note}>{game.note}</q>{/if}
        </span>
      </span>
    </span>
    {#if href}
      <span class="chart">
        {#if game.recap}<Sparkline
            chances={game.recap.chances}
            {players}
            strong={winners ?? []}
          />{/if}
      </span>
    {/if}
  </svelte:element>
  {@render children()}
</li>

<style>
  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3xs);
    padding: var(--space-2xs);
    /* A long list lays out only the rows that are in view. */
    content-visibility: auto;
    contain-intrinsic-block-size: auto 3.25rem;
  }

  .summary {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-m);
    min-width: 0;
    padding: var(--space-2xs) var(--space-xs);
    border-radius: var(--radius-l);
    outline-offset: 0;
    text-decoration: none;
  }

  a.summary:hover {
    background: var(--paper);
  }

  .picture {
    display: grid;
    flex: none;
    width: 2.6rem;
    forced-color-adjust: none;
  }

  .words,
  .seats,
  .details {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3xs) var(--space-m);
    min-width: 0;
  }

  .words {
    flex: 1;
  }

  .seats {
    flex: 0 1 19rem;
  }

  .about {
    display: grid;
    flex: 1 1 11rem;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    overflow-wrap: anywhere;
  }

  .details {
    column-gap: var(--space-s);
  }

  q {
    color: var(--ink);
    font-style: italic;
  }

  .seat {
    display: flex;
    align-items: center;
    gap: var(--space-xs);
    max-width: min(13rem, 100%);
    font-weight: 700;
  }

  /* Two to a line. */
  .seats:has(> :nth-child(4)) .seat {
    max-width: 9rem;
  }

  .hasLost {
    color: var(--soft-ink);
    font-weight: 500;
  }

  strong {
    font: 600 var(--text-l) var(--heading);
  }

  .hasLost strong {
    font-weight: 400;
  }

  .chart {
    flex: none;
    width: clamp(3rem, 8cqw, 6.5rem);
    height: 2.2rem;
  }
</style>
