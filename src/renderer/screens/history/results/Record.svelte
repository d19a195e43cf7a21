<script lang="ts">
  import type { Kind } from '@shared/games'
  import { t } from '@shared/messages'
  import type { Player } from '@shared/model/player'
  import type { PlayerRecord } from '@shared/model/records'
  import { viewOf } from '../../../games/views'
  import { number } from '../../../state/format'
  import { link, linkToThrow } from '../../../state/navigation.svelte'
  import { colourOf } from '../../../ui/animals/look'
  import { luckInWords } from './luck'
  import PlayerLink from './PlayerLink.svelte'
  import WinsChart from './WinsChart.svelte'

  const { player, kind, record }: { player: Player; kind: Kind; record: PlayerRecord } = $props()

  const MOST_RIVALS = 50

  const figures = $derived([
    [t('players.played'), number(record.played)],
    [t('players.won'), number(record.won)],
    [t('players.drawn'), number(record.drawn)],
    [t('players.lost'), number(record.lost)],
    [t('players.longestRun'), number(record.longestRun)],
  ])
</script>

<dl>
  {#each figures as [name, figure] (name)}
    <div class="card">
      <dt>{name}</dt>
      <dd>{figure}</dd>
    </div>
  {/each}
  {#each viewOf(kind).bests() as { key, name, figure } (key)}
    {const best = $derived(record.bests[key])}
    <div class="card">
      <dt>{name}</dt>
      <dd>
        {#if best}<a
            href={best.at ? linkToThrow(best.gameId, best.at) : link('review', best.gameId)}
          >
            {figure(best.value)}
          </a>{:else}–{/if}
      </dd>
    </div>
  {/each}
  <div class="card">
    <dt>{t('players.luck')}</dt>
    <dd class="words">{luckInWords(record)}</dd>
  </div>
</dl>
<p class="soft">
  {t('players.recordHint')}
</p>

<div class="columns">
  <section class="card"><WinsChart timeline={record.timeline} colour={colourOf(player)} /></section>
  <section class="card">
    <h2>{t('players.headToHead')}</h2>
    <table>
      <thead>
        <tr>
          <th>{t('players.against')}</th><th>{t('players.played')}</th><th>
            {t('players.won')}
          </th><th>{t('players.theyWon')}</th>
        </tr>
      </thead>
      <tbody>
        {#each record.rivals.slice(0, MOST_RIVALS) as { rivalId, played, won, lost } (rivalId)}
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
    gap: var(--space-m);
  }

  dl .card {
    display: grid;
    align-content: space-between;
    padding-block: var(--space-s);
  }

  dt {
    color: var(--soft-ink);
    font-weight: 700;
  }

  dd {
    font: 600 var(--text-4xl) var(--heading);
  }

  .words {
    font-size: var(--text-xl);
  }
</style>
