<script lang="ts">
  import { KINDS, type Kind } from '@shared/games'
  import { t } from '@shared/messages'
  import type { Standing } from '@shared/model/records'
  import { bridge } from '../../state/bridge'
  import { number } from '../../state/format'
  import { link } from '../../state/navigation.svelte'
  import { liveQuery } from '../../state/query.svelte'
  import { saved } from '../../state/saved.svelte'
  import { matching, MOST_SHOWN } from '../../state/search'
  import Choice from '../../ui/Choice.svelte'
  import BackLink from './BackLink.svelte'
  import DiceCheck from './DiceCheck.svelte'
  import PlayerSearch from './PlayerSearch.svelte'
  import StandingsTable from './StandingsTable.svelte'

  const KIND_OPTIONS: [Kind | undefined, string][] = [
    [undefined, t('ui.allGames')],
    ...KINDS.map((kind): [Kind, string] => [kind, t(`${kind}.title`)]),
  ]
  const NO_GAMES = { played: 0, won: 0, drawn: 0, lost: 0, expectedWins: 0 }

  let kind = $state<Kind>()
  let text = $state('')
  const standings = liveQuery(() => bridge.standings({ ...saved.scope, kind }))

  const rows = $derived.by(() => {
    const byId = new Map(standings.value?.map((standing) => [standing.playerId, standing]))
    return saved.members
      .map(({ id, name, computer }) => ({
        playerId: id,
        name,
        computer,
        ...NO_GAMES,
        ...byId.get(id),
      }))
      .sort((a, b) => b.won - a.won || Number(!a.played) - Number(!b.played) || a.played - b.played)
  })
  const ranked = $derived(rows.filter(({ computer }) => !computer))
  const found = $derived(matching(rows, text))
  const people = $derived(found.filter(({ computer }) => !computer).slice(0, MOST_SHOWN))
  const computers = $derived(found.filter(({ computer }) => computer).slice(0, MOST_SHOWN))

  /** Players with as many wins share a place. */
  const placeOf = ({ played, won }: Standing) =>
    played ? number(ranked.findIndex((row) => row.won === won) + 1) : '–'
</script>

<div class="page">
  <div class="row">
    <BackLink href={link('players')} label={t('players.backToPlayers')} />
    <h1>{t('players.tablesAndDice')}</h1>
  </div>

  {#if standings.value}
    <PlayerSearch bind:text shown={people.length + computers.length} found={found.length} />
    <section class="card stack" aria-labelledby="people">
      <div class="row spread">
        <h2 id="people">{t(saved.group.name ? 'classes.table' : 'players.standings')}</h2>
        <Choice legend={t('ui.game')} hideLegend options={KIND_OPTIONS} bind:value={kind} />
      </div>
      <StandingsTable rows={people} {placeOf} />
      <p class="soft">{t('players.standingsHint')}</p>
    </section>
    {#if computers.length > 0}
      <section class="card stack" aria-labelledby="computers">
        <h2 id="computers">{t('players.computers')}</h2>
        <StandingsTable rows={computers} />
      </section>
    {/if}
    <DiceCheck search={text} />
  {/if}
</div>

<style>
  section {
    overflow-x: auto;
  }
</style>
