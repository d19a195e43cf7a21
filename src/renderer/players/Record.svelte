<script lang="ts">
  import type { Player } from '@shared/player'
  import type { PlayerRecord } from '@shared/records'
  import type { Kind } from '@shared/games'
  import { link } from '../state/navigation.svelte'
  import { colourOf } from '../state/saved.svelte'
  import { count, number } from '../state/format'
  import { viewOf } from '../games/views'
  import PlayerLink from './PlayerLink.svelte'
  import WinsChart from './WinsChart.svelte'

  const { player, kind, record }: { player: Player; kind: Kind; record: PlayerRecord } = $props()

  const { bestNames } = $derived(viewOf(kind))
  const figures = $derived({
    Played: number(record.played),
    Won: number(record.won),
    Drawn: number(record.drawn),
    Lost: number(record.lost),
    'Expected wins': number(record.expectedWins, 1),
    'Longest winning run': number(record.longestRun),
  })
</script>

<dl>
  {#each Object.entries(figures) as [name, figure] (name)}
    <div class="card">
      <dt>{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
  {#each ['turn', 'game'] as const as feat (feat)}
    {const best = $derived(record.bests[feat])}
    {#if bestNames[feat]}
      <div class="card">
        <dt>{bestNames[feat]}</dt>
        <dd>
          {#if best}<a href={link('review', best.gameId)}>
              {count(best.value, bestNames.unit)}
            </a>{:else}–{/if}
        </dd>
      </div>
    {/if}
  {/each}
</dl>
<p class="soft">
  Only finished games count. Best scores and fastest races count classic rules only.
</p>

<div class="columns">
  <section class="card"><WinsChart timeline={record.timeline} colour={colourOf(player)} /></section>
  <section class="card">
    <h2>Head to head</h2>
    <table>
      <thead><tr><th>Against</th><th>Played</th><th>Won</th><th>They won</th></tr></thead>
      <tbody>
        {#each record.rivals as { rivalId, played, won, lost } (rivalId)}
          <tr>
            <th scope="row"><PlayerLink playerId={rivalId} /></th><td>{number(played)}</td><td>
              {number(won)}
            </td><td>{number(lost)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
</div>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(10rem, 22%), 1fr));
    gap: var(--gap);
  }

  dl .card {
    padding-block: 0.55rem;
  }

  dt {
    color: var(--soft-ink);
    font-weight: 700;
  }

  dd {
    font: 600 1.8rem var(--heading);
  }
</style>
