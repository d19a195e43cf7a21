<script lang="ts">
  import type { Notice } from '@shared/bridge/events'
  import { t } from '@shared/messages'
  import { bridge, orToast } from '../state/bridge'
  import { dateAndTime } from '../state/format'
  import { saved } from '../state/saved.svelte'

  function wording(notice: Notice): string {
    switch (notice.type) {
      case 'cannotSave':
        return notice.message
      case 'backupFailed':
        return t('app.backupFailed', { reason: notice.message })
      case 'gamesSetAside':
        return t('app.gameSetAside', { folder: notice.keptIn })
      case 'recovered': {
        const { store, upTo, keptAs, rescued, isUnsaved, isWhole, wasOutdated } = notice
        if (isUnsaved && !isWhole) {
          return upTo
            ? t('app.showingBackup', { store, moment: dateAndTime(upTo) })
            : t('app.showingRemains', { store })
        }
        const fault =
          keptAs || isUnsaved ? t('app.fileDamaged', { store }) : t('app.fileMissing', { store })
        const source = upTo
          ? t('app.restoredUpTo', { moment: dateAndTime(upTo) })
          : t('app.startedAfresh')
        return [
          wasOutdated ? t('app.fileOutdated', { store }) : fault,
          isWhole ? t('app.playersRecovered') : source,
          rescued > 0 ? t('app.rescued', { count: rescued }) : '',
          keptAs ? t('app.damagedFileKept', { fileName: keptAs }) : '',
        ].join(' ')
      }
    }
  }
</script>

{#if saved.notices.length > 0}
  <section class="card row" aria-label={t('app.notices')}>
    <div role="alert">
      {#each saved.notices as notice, index (index)}<p>{wording(notice)}</p>{/each}
    </div>
    <button onclick={() => orToast(bridge.showDataFolder())}>{t('app.showFolder')}</button>
    {#if saved.notices.some(({ type }) => type !== 'cannotSave')}
      <button onclick={() => orToast(bridge.dismissNotices())}>{t('app.dismissNotices')}</button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin: var(--space-2xs) var(--margin) var(--space-s);
    border: 0.15rem solid var(--action-edge);
  }

  div {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
