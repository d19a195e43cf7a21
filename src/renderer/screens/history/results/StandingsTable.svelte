<script lang="ts">
  import { say, t } from '@shared/messages'
  import { luckIn, type Standing } from '@shared/model/records'
  import { number } from '../../../state/format'
  import { luckInWords } from './luck'
  import PlayerLink from './PlayerLink.svelte'

  /** With `placeOf`, the rows are ranked. */
  const { rows, placeOf }: { rows: Standing[]; placeOf?: (row: Standing) => string } = $props()

  /** The luck at each end of a bar, in standard deviations. */
  const WIDEST = 2.5
</script>

<table>
  <thead>
    <tr>
      <th>{placeOf ? t('players.placeAndPlayer') : t('players.name')}</th><th>
        {t('players.played')}
      </th><th>
        {t('players.won')}
      </th><th>{t('players.drawn')}</th><th>{t('players.lost')}</th><th>
        {t('players.luck')}
      </th>
    </tr>
  </thead>
  <tbody>
    {#each rows as row (row.playerId)}
      <tr>
        <th scope="row">
          {#if placeOf}<span class="place">{say(placeOf(row))}</span>{/if}
          <PlayerLink playerId={row.playerId} />
        </th>
        <td>{number(row.played)}</td>
        <td><strong>{number(row.won)}</strong></td>
        <td>{number(row.drawn)}</td>
        <td>{number(row.lost)}</td>
        <td>
          {luckInWords(row)}
          {#if row.played}
            <svg
              class="mirrored"
              viewBox="-{WIDEST} 0 {2 * WIDEST} 1"
              preserveAspectRatio="none"
              aria-hidden="true"
            >
              <path d="M0 0H{Math.max(-WIDEST, Math.min(WIDEST, luckIn(row)))}V1H0z" />
              <path class="average" d="M0 0V1" vector-effect="non-scaling-stroke" />
            </svg>
          {/if}
        </td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .place {
    display: inline-block;
    min-width: 1.6rem;
  }

  svg {
    width: 7rem;
    height: 0.8rem;
    margin-inline-start: var(--space-s);
    border-radius: var(--radius-xs);
    background: var(--well);
    fill: var(--tuft);
    vertical-align: middle;
  }

  .average {
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
