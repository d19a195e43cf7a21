<script lang="ts">
  import { say, t } from '@shared/messages'
  import type { Player } from '@shared/model/player'
  import { markedName, saved } from '../state/saved.svelte'
  import { byName, matching } from '../state/search'

  /** More than a class. Past this, a search finds the rest. */
  const MOST_LISTED = 60

  interface Props {
    label: string
    nobody?: string
    players?: Player[]
    playerId: string | undefined
  }
  let {
    label,
    nobody = t('ui.everyone'),
    players = saved.members,
    playerId = $bindable(),
  }: Props = $props()

  let text = $state('')
  const isLong = $derived(players.length > MOST_LISTED)
  const sorted = $derived(players.toSorted(byName))
  const found = $derived(matching(sorted, isLong ? text : ''))
  const listed = $derived(
    new Set([...found.slice(0, MOST_LISTED), ...players.filter(({ id }) => id === playerId)]),
  )
</script>

<div class="row fields">
  {#if isLong}
    <label class="field">
      <span>{t('players.find')}</span>
      <input type="search" autocomplete="off" dir="auto" size="12" bind:value={text} />
    </label>
  {/if}
  <label class="field choice">
    <span>{label}</span>
    <select bind:value={() => playerId ?? '', (id) => (playerId = id || undefined)}>
      <option value="">{nobody}</option>
      {#each listed as player (player.id)}
        <option value={player.id}>{say(markedName(player))}</option>
      {/each}
      {#if found.length > MOST_LISTED}
        <option disabled>{t('classes.moreToFind', { count: found.length - MOST_LISTED })}</option>
      {/if}
    </select>
  </label>
</div>

<style>
  .choice {
    flex-grow: 1;
  }
</style>
