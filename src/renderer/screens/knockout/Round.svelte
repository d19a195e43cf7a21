<script lang="ts">
  import { item, range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { isBye, type Knockout, type Pair } from '@shared/model/knockout'
  import type { Participant } from '../../state/seating'
  import { takeLostFocus } from '../../ui/focus'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Token from '../../ui/Token.svelte'
  import MatchCard from './MatchCard.svelte'
  import { roundName } from './labels'

  interface Props {
    knockout: Knockout
    players: Participant[]
    round: number
    onwin: (winner: number, loser: number) => void
    onplay: (between: Pair) => void
    onnext: () => void
  }
  const { knockout, players, round, onwin, onplay, onnext }: Props = $props()
  const id = $props.id()

  const all = $derived(item(knockout.rounds, round))
  const matches = $derived(all.filter((match) => !isBye(match)))
  const byes = $derived(all.filter(isBye).flatMap(({ winner }) => winner ?? []))
  const left = $derived(matches.filter(({ winner }) => winner === null).length)

  /** A match's card with the gap around it, in ems. */
  const CARD = { width: 11.5, height: 3.75 }

  /** The columns that let these cards be largest, and the size of their text in pixels. */
  function largestCards(count: number, width: number, height: number) {
    const layouts = range(count, 1).map((columns) => {
      const rows = Math.ceil(count / columns)
      return { columns, size: Math.min(width / columns / CARD.width, height / rows / CARD.height) }
    })
    return layouts.reduce((best, layout) => (layout.size > best.size ? layout : best))
  }

  let width = $state(0)
  let height = $state(0)
  const { columns, size } = $derived(largestCards(matches.length, width, height))
</script>

<section aria-labelledby={id}>
  <div class="row heading">
    <h2 {id} tabindex="-1" {@attach takeLostFocus}>{roundName(knockout, round)}</h2>
    {#if left > 0}<p>{t('knockout.hint')}</p>{/if}
    <strong role="status">{t('knockout.left', { count: left })}</strong>
  </div>

  <div class="room" bind:offsetWidth={width} bind:offsetHeight={height}>
    <ol class="matches" style:--columns={columns} style:--size="{size}px">
      {#each matches as match, index (index)}
        <MatchCard {match} {players} {onwin} {onplay} />
      {/each}
    </ol>
  </div>

  {#if byes.length > 0}
    <div class="byes">
      <h3 id="{id}-byes">{t('knockout.byes')}</h3>
      <ul class="row" aria-labelledby="{id}-byes">
        {#each byes as place (place)}
          {const player = $derived(item(players, place))}
          <li><Token of={player} size="1.4em" /><PlayerName of={player} /></li>
        {/each}
      </ul>
    </div>
  {/if}

  <!-- Last, so that it is the next stop after the match that ends the round. -->
  {#if left === 0}
    <button class="primary" onclick={onnext}>
      {t(round + 1 < knockout.rounds.length ? 'knockout.nextRound' : 'knockout.cheer')}
    </button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(7rem, 1fr) / minmax(0, 1fr) auto;
    row-gap: var(--space-xs);
  }

  .primary {
    grid-area: 1 / 2;
    align-self: center;
  }

  .room,
  .byes {
    grid-column: 1 / -1;
  }

  .heading {
    gap: var(--space-2xs) var(--space-l);
    min-height: 2.5rem;
  }

  h2 {
    font-size: var(--text-4xl);
  }

  .heading p {
    flex: 1 1 14rem;
    color: var(--soft-ink);
  }

  .room {
    overflow: auto;
  }

  /* Where even the smallest text does not fit, there are fewer columns, and they scroll. */
  .matches {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(10.5em, 100% / (var(--columns) + 1)), 1fr));
    align-content: center;
    gap: var(--em-xs);
    max-width: calc(var(--columns) * 16em);
    min-height: 100%;
    margin-inline: auto;
    padding: var(--em-3xs);
    font: 600 clamp(1rem, var(--size), 4.5rem) / 1.2 var(--heading);
  }

  .byes {
    font: 600 clamp(0.9rem, 3.4cqmin, 2rem) var(--heading);
  }

  h3 {
    color: var(--soft-ink);
  }

  ul {
    gap: var(--em-3xs) var(--em-l);
  }

  li {
    display: flex;
    align-items: center;
    gap: var(--em-2xs);
    max-width: 15em;
  }
</style>
