<script lang="ts">
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { colourOf } from '../../ui/animals/look'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Token from '../../ui/Token.svelte'
  import type { Scene } from '../view'

  const { scene }: { scene: Scene<'mud'> } = $props()
  const { game, players, frame } = $derived(scene)
  const { card, points } = $derived(frame.state)
</script>

<ol class={['seats', { crowded: players.length > 3 }]} aria-label={t('table.scores')}>
  {#each players as player, seat (player.id)}
    {const isUp = $derived(frame.winners?.includes(seat) ?? frame.prompt?.seat === seat)}
    <li class="card" aria-current={isUp} style:--colour={colourOf(player)}>
      <Token of={player} size="var(--token)" />
      <PlayerName of={player} />
      <strong>{frame.scores[seat]}</strong>
      <ol class={['turns', { many: game.rules.turns > 5 }]} aria-label={t('mud.byTurn')}>
        {#each range(game.rules.turns) as round (round)}
          {const turn = $derived(round * players.length + seat)}
          <li class={{ running: turn === card.length }}>
            {card[turn] ?? (turn === card.length ? `${points}…` : '–')}
          </li>
        {/each}
      </ol>
    </li>
  {/each}
</ol>

<style>
  .seats {
    --token: 3.3rem;
    display: grid;
    gap: 0.7rem;
    font: 600 1.3rem var(--heading);
  }

  .card {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.35em 0.5em;
    padding: 0.55em 0.75em;
  }

  [aria-current='true'] {
    outline: 0.25rem solid var(--colour);
    outline-offset: -0.25rem;
  }

  strong {
    font-size: 1.9em;
    font-weight: 600;
    line-height: 1;
  }

  .turns {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.25em;
    font-size: 0.8em;
    font-weight: 400;
  }

  .many {
    gap: 0.12em;
    font-size: 0.72rem;
  }

  .turns li {
    flex: 1;
    padding-block: 0.25em;
    border-radius: 0.55em;
    background: var(--well);
    text-align: center;
  }

  .running {
    font-weight: 700;
  }

  .crowded {
    --token: 2rem;
    gap: 0.4rem;
    font-size: 1rem;
  }

  .crowded .card {
    gap: 0.15em 0.5em;
    padding-block: 0.45em;
  }

  @container app (height < 44rem) {
    .seats {
      --token: 2rem;
      gap: 0.4rem;
      font-size: 1rem;
    }

    .crowded .card {
      padding-block: 0.3em;
    }

    .crowded [aria-current='false'] .turns {
      display: none;
    }
  }
</style>
