<script lang="ts">
  import { KINDS } from '@shared/games'
  import { t } from '@shared/messages'
  import { historyView as view } from '../../state/historyView.svelte'
  import PlayerSelect from '../../ui/PlayerSelect.svelte'

  const { kind, playerId, finished, firstDay, lastDay } = $derived(view.fields)
</script>

<search class="card row fields" aria-label={t('history.filters')}>
  <label class="field">
    <span>{t('ui.game')}</span>
    <select bind:value={() => kind ?? null, (kind) => view.change({ kind: kind ?? undefined })}>
      <option value={null}>{t('ui.allGames')}</option>
      {#each KINDS as option (option)}<option value={option}>{t(`${option}.title`)}</option>{/each}
    </select>
  </label>
  <PlayerSelect
    label={t('history.player')}
    bind:playerId={() => playerId, (playerId) => view.change({ playerId })}
  />
  <label class="field">
    <span>{t('history.state')}</span>
    <select
      bind:value={
        () => finished ?? null, (finished) => view.change({ finished: finished ?? undefined })
      }
    >
      <option value={null}>{t('history.anyState')}</option>
      <option value={true}>{t('history.finished')}</option>
      <option value={false}>{t('history.unfinished')}</option>
    </select>
  </label>
  <label class="field">
    <span>{t('history.firstDay')}</span>
    <input
      type="date"
      max="9998-12-31"
      bind:value={() => firstDay ?? '', (firstDay) => view.change({ firstDay })}
    />
  </label>
  <label class="field">
    <span>{t('history.lastDay')}</span>
    <input
      type="date"
      max="9998-12-31"
      bind:value={() => lastDay ?? '', (lastDay) => view.change({ lastDay })}
    />
  </label>
  {#if view.isFiltered}<button onclick={() => view.reset()}>
      {t('history.clearFilters')}
    </button>{/if}
</search>
