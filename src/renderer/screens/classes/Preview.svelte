<script lang="ts">
  import { t } from '@shared/messages'
  import { graphemes, MAX_NAME_LENGTH } from '@shared/text/names'
  import type { Draft, Pupil } from './draft.svelte'

  const AT_A_TIME = 60

  const { draft }: { draft: Draft } = $props()
  const id = $props.id()
  let mostShown = $state(AT_A_TIME)

  const namesakes = $derived(new Set(draft.namesakes))

  function problemWith(pupil: Pupil): string | undefined {
    if (namesakes.has(pupil)) return t(draft.isTaken(pupil) ? 'register.taken' : 'register.twice')
    const isTooLong = graphemes(pupil.name.trim()).length > MAX_NAME_LENGTH
    return isTooLong && !pupil.isLeftOut ? t('register.tooLongName') : undefined
  }
</script>

<ul>
  {#each draft.pupils.slice(0, mostShown) as pupil, place (pupil.key)}
    {const problem = $derived(problemWith(pupil))}
    <li>
      <input
        type="checkbox"
        aria-label={t('register.include', { name: pupil.full })}
        bind:checked={() => !pupil.isLeftOut, (isIn) => draft.edit(pupil, { isLeftOut: !isIn })}
      />
      <input
        aria-label={t('register.name', { place: place + 1 })}
        aria-describedby="{id}-{place}"
        aria-invalid={problem !== undefined}
        autocomplete="off"
        dir="auto"
        disabled={pupil.isLeftOut}
        bind:value={() => pupil.name, (name) => draft.edit(pupil, { name })}
      />
      <small id="{id}-{place}" class={problem ? 'problem' : 'soft clip'}>
        {problem ?? (pupil.isShortened ? t('register.shortened', { name: pupil.full }) : '')}
      </small>
    </li>
  {/each}
  {#if draft.pupils.length > mostShown}
    <li>
      <button type="button" onclick={() => (mostShown += AT_A_TIME)}>
        {t('register.showMore')}
      </button>
    </li>
  {/if}
</ul>

<style>
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(min(12rem, 100%), 1fr));
    align-content: start;
    align-items: start;
    gap: var(--space-2xs) var(--space-m);
    min-height: 0;
    margin: calc(-1 * var(--space-xs));
    padding: var(--space-xs);
    overflow-y: auto;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-xs);
  }

  li > [dir] {
    min-height: 2rem;
    padding-block: var(--space-3xs);

    &:disabled {
      opacity: 0.6;
      text-decoration: line-through;
    }

    &[aria-invalid='true'] {
      border-color: var(--bad);
    }
  }

  small,
  button {
    grid-column: 2;
    font-size: var(--text-xs);
  }
</style>
