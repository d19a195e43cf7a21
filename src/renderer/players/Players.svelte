<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import type { Standing } from '@shared/records'
  import { t } from '@shared/messages'
  import { KINDS, type Kind } from '@shared/games'
  import { bridge } from '../state/bridge'
  import { liveQuery } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import { number } from '../state/format'
  import Choice from '../ui/Choice.svelte'
  import Empty from '../ui/Empty.svelte'
  import DiceCheck from './DiceCheck.svelte'
  import EditPlayer from './EditPlayer.svelte'
  import PlayerLink from './PlayerLink.svelte'

  const KIND_OPTIONS: [Kind | undefined, string][] = [
    [undefined, t('ui.allGames')],
    ...KINDS.map((kind): [Kind, string] => [kind, t(`${kind}.title`)]),
  ]

  let kind = $state<Kind>()
  let isAdding = $state(false)
  const standings = liveQuery(() => bridge.standings({ kind }))

  const rows = $derived.by((): Standing[] => {
    const ranked = standings.value ?? []
    const unranked = saved.players.filter(
      ({ id }) => !ranked.some(({ playerId }) => playerId === id),
    )
    return [
      ...ranked,
      ...unranked.map(({ id }) => ({
        playerId: id,
        played: 0,
        won: 0,
        drawn: 0,
        lost: 0,
        expectedWins: 0,
      })),
    ]
  })

  /** Players with as many wins share a place. */
  const placeOf = ({ played, won }: Standing) =>
    played ? rows.findIndex((row) => row.won === won) + 1 : '–'
</script>

<div class="page">
  <div class="row spread">
    <h1>{t('players.title')}</h1>
    <button onclick={() => (isAdding = true)}><Plus /> {t('players.new')}</button>
  </div>

  {#if saved.players.length === 0}
    <Empty token="fox" title={t('players.empty')}>
      <p>{t('players.emptyHint')}</p>
    </Empty>
  {:else if standings.value}
    <section class="card stack">
      <div class="row spread">
        <h2>{t('players.standings')}</h2>
        <Choice legend={t('ui.game')} hideLegend options={KIND_OPTIONS} bind:value={kind} />
      </div>
      <table>
        <thead>
          <tr>
            <th>{t('players.placeAndPlayer')}</th><th>{t('players.played')}</th><th>
              {t('players.won')}
            </th><th>{t('players.drawn')}</th><th>{t('players.lost')}</th><th>
              {t('players.expectedWins')}
            </th>
          </tr>
        </thead>
        <tbody>
          {#each rows as row (row.playerId)}
            <tr>
              <th scope="row">
                <span class="place">{placeOf(row)}</span>
                <PlayerLink playerId={row.playerId} />
              </th>
              <td>{number(row.played)}</td>
              <td><strong>{number(row.won)}</strong></td>
              <td>{number(row.drawn)}</td>
              <td>{number(row.lost)}</td>
              <td>{number(row.expectedWins, 1)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="soft">
        {t('players.standingsHint')}
      </p>
    </section>
    <DiceCheck />
  {/if}
</div>

{#if isAdding}<EditPlayer onclose={() => (isAdding = false)} />{/if}

<style>
  .place {
    display: inline-block;
    width: 1.6rem;
  }

  section {
    overflow-x: auto;
  }
</style>
