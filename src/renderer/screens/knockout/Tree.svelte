<script lang="ts">
  import Die from '@lucide/svelte/icons/dice-3'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { isBye, type Knockout } from '@shared/model/knockout'
  import type { Participant } from '../../state/seating'
  import Name from './Name.svelte'
  import { matchSentence, roundName } from './labels'

  /** The whole bracket, as large as its box allows. Each name stands on a line. */
  const { knockout, players }: { knockout: Knockout; players: Participant[] } = $props()
  const { rounds, champion } = $derived(knockout)

  /** With more than sixteen entrants, the bracket is split into a left and a right half. */
  const wings = $derived(rounds.length > 4 ? 2 : 1)
  const columns = $derived(wings === 2 ? 2 * rounds.length : rounds.length + 1)

  function boxOf(round: number, index: number) {
    const count = item(rounds, round).length
    if (count < wings) return { column: round, row: 0, rows: 1, shape: 'facing' }
    const rows = count / wings
    const isFar = index >= rows
    const column = isFar ? columns - 1 - round : round
    return { column, row: index % rows, rows, shape: isFar ? 'far' : 'near' }
  }
</script>

{#snippet line(place: number | null, { isOut = false, starts = false } = {})}
  <span class={['line', { isOut }]} aria-hidden="true">
    {#if starts}<span class="starts"><Die strokeWidth={2.75} /></span>{/if}
    {#if place !== null}<Name of={item(players, place)} />{/if}
  </span>
{/snippet}

<div class="room" style:--columns={columns} style:--lines={2 ** rounds.length / wings}>
  <div class="tree">
    {#each rounds as matches, round (round)}
      <h2 class="unseen">{roundName(knockout, round)}</h2>
      <ol class="round">
        {#each matches as match, index (index)}
          {const { column, row, rows, shape } = $derived(boxOf(round, index))}
          <li class={shape} style:--column={column} style:--row={row} style:--rows={rows}>
            <span class="unseen">{matchSentence(match, players)}</span>
            {#if !isBye(match)}
              {#each match.sides as place, side (side)}
                {@render line(place, {
                  isOut: match.winner !== null && match.winner !== place,
                  starts: match.winner === null && match.starter === side,
                })}
              {/each}
            {/if}
          </li>
        {/each}
      </ol>
    {/each}
    <div class={['champion', { between: wings === 2 }]}>
      <Trophy />
      <h2>{t('knockout.champion')}</h2>
      {#if champion !== null}<p class="unseen">{item(players, champion).name}</p>{/if}
      {@render line(champion)}
    </div>
  </div>
</div>

<style>
  .room {
    container-type: size;
    display: grid;
    min-width: calc(var(--columns) * 4.5rem);
    height: 100%;
    min-height: calc(var(--lines) * 0.95rem);
  }

  .tree {
    --stroke: max(1px, 0.06em) solid var(--line);
    --width: calc(100% / var(--columns));
    position: relative;
    margin-block-start: var(--em-s);
    font: 600 min(76cqh / var(--lines), 14.5cqw / var(--columns)) / 1.2 var(--heading);
  }

  li {
    position: absolute;
    inset-block-start: calc(100% * var(--row) / var(--rows));
    inset-inline-start: calc(var(--width) * var(--column));
    width: var(--width);
    height: calc(100% / var(--rows));
  }

  /* A match's two lines, which meet at the line of its winner. */
  .line {
    position: absolute;
    inset-block-end: 75%;
    display: flex;
    align-items: end;
    width: 100%;
    padding-inline: var(--em-2xs);
    border-block-end: var(--stroke);
  }

  .line + .line {
    inset-block: 25%;
    border-inline-end: var(--stroke);
  }

  /* A die, since a dot would read as the Arabic zero. */
  .starts {
    display: flex;
    margin-block-end: var(--em-2xs);
    margin-inline-end: var(--em-2xs);
    font-size: var(--text-smaller);
  }

  .isOut {
    color: var(--soft-ink);
    font-weight: 400;
  }

  .far .line + .line {
    border-inline: var(--stroke);
    border-inline-end: 0;
  }

  .facing {
    width: calc(2 * var(--width));

    .line {
      inset-block: auto 50%;
      justify-content: center;
      width: 48%;
      border-inline: 0;
    }

    .line + .line {
      inset-inline-end: 0;
    }
  }

  .champion {
    position: absolute;
    inset-block-end: 50%;
    inset-inline-end: 0;
    display: grid;
    justify-items: center;
    width: var(--width);
    padding-block-end: var(--em-xl);

    h2 {
      color: var(--soft-ink);
      font-size: var(--text-smaller);
    }

    .line {
      inset-block-end: 0;
      justify-content: center;
    }
  }

  .between {
    inset-block-end: 82%;
    inset-inline-end: calc(50% - 1.2 * var(--width));
    width: calc(2.4 * var(--width));
    font-size: min(2em, 4.4cqh);
  }
</style>
