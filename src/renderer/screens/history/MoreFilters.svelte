<script lang="ts">
  import { t } from '@shared/messages'
  import { historyView as view } from '../../state/historyView.svelte'
  import PlayerSelect from '../../ui/PlayerSelect.svelte'

  const { playerId, rivalId, winnerId, finished, firstDay, lastDay } = $derived(view.fields)
</script>

<div class="card row fields">
  <PlayerSelect
    label={t('history.player')}
    bind:playerId={() => playerId, (playerId) => view.change({ playerId })}
  />
  <PlayerSelect
    label={t('players.against')}
    bind:playerId={() => rivalId, (rivalId) => view.change({ rivalId })}
  />
  <PlayerSelect
    label={t('history.winner')}
    nobody={t('history.anyWinner')}
    bind:playerId={() => winnerId, (winnerId) => view.change({ winnerId })}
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
</div>

<style>
  .card {
    flex-basis: 100%;
    padding-block: var(--space-s) var(--space-m);
  }

  .card :global(select) {
    max-width: 11rem;
  }
</style>
