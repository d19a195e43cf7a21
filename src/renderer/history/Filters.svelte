<script lang="ts">
  import { KINDS } from '@shared/games'
  import { t } from '@shared/messages'
  import PlayerSelect from '../ui/PlayerSelect.svelte'
  import { historyView as view } from '../state/historyView.svelte'

  const { kind, playerId, finished, firstDay, lastDay } = $derived(view.fields)
</script>

<search class="card row fields" aria-label="Filter the games">
  <label class="field">
    <span>Game</span>
    <select bind:value={() => kind ?? null, (kind) => view.change({ kind: kind ?? undefined })}>
      <option value={null}>Both games</option>
      {#each KINDS as option (option)}<option value={option}>{t(`${option}.title`)}</option>{/each}
    </select>
  </label>
  <PlayerSelect
    label="Player"
    bind:playerId={() => playerId, (playerId) => view.change({ playerId })}
  />
  <label class="field">
    <span>State</span>
    <select
      bind:value={
        () => finished ?? null, (finished) => view.change({ finished: finished ?? undefined })
      }
    >
      <option value={null}>Any</option>
      <option value={true}>Finished</option>
      <option value={false}>Unfinished</option>
    </select>
  </label>
  <label class="field">
    <span>From</span>
    <input
      type="date"
      max="9998-12-31"
      bind:value={() => firstDay ?? '', (firstDay) => view.change({ firstDay })}
    />
  </label>
  <label class="field">
    <span>To</span>
    <input
      type="date"
      max="9998-12-31"
      bind:value={() => lastDay ?? '', (lastDay) => view.change({ lastDay })}
    />
  </label>
  {#if view.isFiltered}<button onclick={() => view.reset()}>Clear filters</button>{/if}
</search>
