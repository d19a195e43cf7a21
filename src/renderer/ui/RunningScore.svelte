<script lang="ts">
  import { say, t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { liveQuery } from '../state/query.svelte'
  import type { Participant } from '../state/seating'
  import Token from './Token.svelte'

  /** It shows only for two players, of whom one has beaten the other. */
  const { players }: { players: Participant[] } = $props()
  const [one, other] = $derived(players.length === 2 ? players : [])
  const [playerId, rivalId] = $derived([one?.id, other?.id])
  const score = liveQuery(() => (rivalId ? bridge.headToHead({ playerId, rivalId }) : undefined))
  const [wins = 0, losses = 0] = $derived(
    score.value?.playerIds.join() === [playerId, rivalId].join() ? score.value.wins : [],
  )
</script>

{#if one && other && wins + losses > 0}
  {const label = $derived(
    t('history.runningScore', { one: one.name, wins, other: other.name, losses }),
  )}
  <span class="score" role="img" aria-label={label} title={label}>
    <Token of={one} size="1.5em" /><span>{say(wins)}</span>–<span>{say(losses)}</span><Token
      of={other}
      size="1.5em"
    />
  </span>
{/if}

<style>
  .score {
    display: inline-flex;
    align-items: center;
    gap: var(--em-2xs);
    padding: var(--em-2xs) var(--em-s);
    border-radius: var(--radius-pill);
    background: var(--card);
    font: 600 var(--text-large) var(--heading);
    white-space: nowrap;
  }
</style>
