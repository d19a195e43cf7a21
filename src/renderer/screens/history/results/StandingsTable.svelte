<script lang="ts">
  import { say, t } from '@shared/messages'
  import type { Standing } from '@shared/model/records'
  import { number } from '../../../state/format'
  import { luckInWords } from './luck'
  import PlayerLink from './PlayerLink.svelte'

  /** With `placeOf`, the rows are ranked. */
  const { rows, placeOf }: { rows: Standing[]; placeOf?: (row: Standing) => string } = $props()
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
        <td>{luckInWords(row)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .place {
    display: inline-block;
    min-width: 1.6rem;
  }
</style>
