<script lang="ts">
  import { KINDS, type Kind } from '@shared/games'
  import { t } from '@shared/messages'
  import { luckIn, type Standing } from '@shared/model/records'
  import { bridge } from '../../../state/bridge'
  import { number } from '../../../state/format'
  import { link } from '../../../state/navigation.svelte'
  import { liveQuery } from '../../../state/query.svelte'
  import { saved } from '../../../state/saved.svelte'
  import { matching, MOST_SHOWN } from '../../../state/search'
  import Choice from '../../../ui/Choice.svelte'
  import BackLink from '../../../ui/BackLink.svelte'
  import PlayerSearch from '../../../ui/PlayerSearch.svelte'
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
      .filter(({ guest }) => !guest)
      .map(({ id, name, computer }) => ({
        playerId: id,
        name,
        computer,
        ...NO_GAMES,
        ...byId.get(id),
      }))
      .sort((a, b) => Number(!a.played) - Number(!b.played) || luckIn(b) - luckIn(a))
  })
  const ranked = $derived(rows.filter(({ computer }) => !computer))
  const found = $derived(matching(rows, text))
  const people = $derived(found.filter(({ computer }) => !computer).slice(0, MOST_SHOWN))
  const computers = $derived(found.filter(({ computer }) => computer).slice(0, MOST_SHOWN))

  /** Players with the same luck share a place. */
  const placeOf = (standing: Standing) =>
    standing.played ? number(ranked.findIndex((row) => luckIn(row) === luckIn(standing)) + 1) : '–'
</script>

<div class="page">
  <div class="row">
    <BackLink href={link('history')} label={t('history.back')} />
    <h1 id="people">{t(saved.group.name ? 'classes.table' : 'players.standings')}</h1>
  </div>

  {#if standings.value}
    <PlayerSearch bind:text shown={people.length + computers.length} found={found.length} />
    <section class="card stack" aria-labelledby="people">
      <Choice legend={t('ui.game')} hideLegend options={KIND_OPTIONS} bind:value={kind} />
      <StandingsTable rows={people} {placeOf} />
      <p class="soft">{t('players.standingsHint')}</p>
    </section>
    {#if computers.length > 0}
      <section class="card stack" aria-labelledby="computers">
        <h2 id="computers">{t('players.computers')}</h2>
        <StandingsTable rows={computers} />
      </section>
    {/if}
  {/if}
</div>

<style>
  section {
    overflow-x: auto;
  }
</style>
