<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Dice from '@lucide/svelte/icons/dice-5'
  import Again from '@lucide/svelte/icons/rotate-cw'
  import Resume from '@lucide/svelte/icons/step-forward'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Match, Pair } from '@shared/model/knockout'
  import { markedName } from '../../state/saved.svelte'
  import type { Participant } from '../../state/seating'
  import Token from '../../ui/Token.svelte'
  import Name from './Name.svelte'
  import { matchSentence } from './labels'

  interface Props {
    match: Match
    players: Participant[]
    onwin: (winner: number, loser: number) => void
    onplay: (between: Pair) => void
  }
  const { match, players, onwin, onplay }: Props = $props()
  const { sides, order, winner, openGameId, draws } = $derived(match)

  const ICONS = { play: Dice, resume: Resume, replay: Again }
  const action = $derived(openGameId ? 'resume' : draws > 0 ? 'replay' : 'play')
  const nameAt = (place: number) => item(players, place).name
</script>

<li>
  <div class="match card" role="group" aria-label={matchSentence(match, players)}>
    <!-- Whoever starts is on top. -->
    {#each order ?? sides as place, side (side)}
      {#if place === null}
        <span class="side unknown" aria-hidden="true">{t('format.unknown')}</span>
      {:else}
        {const player = $derived(item(players, place))}
        <button
          class={['side quiet', { out: winner !== null && winner !== place }]}
          data-once
          disabled={!order}
          aria-label={t('knockout.won', { name: markedName(player) })}
          aria-pressed={winner === place}
          onclick={() => order && onwin(place, item(order, 1 - side))}
        >
          <Token of={player} size="1.3em" />
          <Name of={player} />
          {#if winner === place}<Check strokeWidth={3.5} />{/if}
        </button>
      {/if}
    {/each}
    {#if order && winner === null}
      {const Icon = $derived(ICONS[action])}
      {const label = $derived(
        t(`knockout.${action}`, { first: nameAt(order[0]), second: nameAt(order[1]) }),
      )}
      <button
        class={['table', { primary: action !== 'play' }]}
        aria-label={label}
        title={label}
        onclick={() => onplay(order)}
      >
        <Icon />
        {#if action === 'replay'}<small>{t('common.draw')}</small>{/if}
      </button>
    {/if}
  </div>
</li>

<style>
  .match {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    padding: var(--em-3xs);
    border-radius: var(--em-s);
  }

  .side {
    display: flex;
    grid-column: 1;
    align-items: center;
    justify-content: start;
    gap: var(--em-2xs);
    height: 1.5em;
    min-height: 0;
    padding: 0 var(--em-2xs);
    border-radius: var(--em-s);
    font-weight: 600;
    opacity: 1;
    outline-offset: -0.1rem;
  }

  .side[aria-pressed='true'] {
    animation: win 0.3s ease-out;
    background: var(--action);
    color: var(--on-action);
  }

  .unknown,
  .side.out {
    color: var(--soft-ink);
    font-weight: 400;
  }

  .unknown {
    padding-inline: var(--em-m);
  }

  .table {
    flex-direction: column;
    grid-area: 1 / 2 / 3;
    gap: var(--em-3xs);
    min-width: 1.7em;
    min-height: 0;
    margin: var(--em-3xs);
    padding: 0 var(--em-3xs);
    border-radius: var(--em-xs);
  }

  small {
    font-size: max(0.7rem, 0.5em);
  }

  @keyframes win {
    40% {
      scale: 1.05;
    }
  }
</style>
