<script lang="ts">
  import type { Notice } from '@shared/events'
  import { bridge, orTell } from '../state/bridge'
  import { saved } from '../state/saved.svelte'
  import { count, dateAndTime } from '../state/format'

  function wording(notice: Notice): string {
    switch (notice.type) {
      case 'cannotSave':
        return notice.message
      case 'backupFailed':
        return `A backup could not be made: ${notice.message}. Your saved games are unharmed.`
      case 'gamesSetAside':
        return `The damaged game is now a file in ${notice.keptIn}. Importing it brings back as much of the game as can be read.`
      case 'recovered': {
        const { store, upTo, keptAs, rescued } = notice
        return [
          `The file of ${store === 'games' ? 'games' : 'players'} was ${keptAs ? 'damaged' : 'missing'}.`,
          upTo
            ? `It was restored from a backup, with everything up to ${dateAndTime(upTo)}.`
            : 'There was no backup to restore, so Mudlark has started a new one.',
          rescued > 0 ? `${count(rescued, 'later game')} could be rescued too.` : '',
          keptAs ? `The damaged file is kept as ${keptAs}.` : '',
        ].join(' ')
      }
    }
  }
</script>

{#if saved.notices.length > 0}
  <section class="card row" aria-label="About your data">
    <div role="alert">
      {#each saved.notices as notice, index (index)}<p>{wording(notice)}</p>{/each}
    </div>
    <button onclick={() => orTell(bridge.showDataFolder())}>Show folder</button>
    {#if saved.notices.some(({ type }) => type !== 'cannotSave')}
      <button onclick={() => orTell(bridge.dismissNotices())}>Dismiss</button>
    {/if}
  </section>
{/if}

<style>
  section {
    margin: 0.2rem var(--margin) 0.5rem;
    border: 0.15rem solid var(--action-edge);
  }

  div {
    flex: 1 1 20rem;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
