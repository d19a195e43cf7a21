<script lang="ts">
  import { t } from '@shared/messages'
  import { graphemes, MAX_NAME_LENGTH } from '@shared/text/names'
  import { ROLES } from '@shared/text/register'
  import type { Draft, Pupil } from './draft.svelte'

  const AT_A_TIME = 60
  const LONGEST_CELL = 100

  const { draft }: { draft: Draft } = $props()
  const id = $props.id()
  let mostShown = $state(AT_A_TIME)

  const namesakes = $derived(new Set(draft.namesakes))
  const byRow = $derived(Map.groupBy(draft.pupils.entries(), ([, { row }]) => row))
  /** A plain list has nothing to show beside its names. */
  const roles = $derived(draft.roles.length > 1 ? draft.roles : [])

  function problemWith(pupil: Pupil): string | undefined {
    if (namesakes.has(pupil)) return t(draft.isTaken(pupil) ? 'register.taken' : 'register.twice')
    const isTooLong = graphemes(pupil.name.trim()).length > MAX_NAME_LENGTH
    return isTooLong && !pupil.isLeftOut ? t('register.tooLongName') : undefined
  }
</script>

{#snippet field(pupil: Pupil, place: number)}
  {const problem = $derived(problemWith(pupil))}
  <div class="pupil">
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
  </div>
{/snippet}

<div class="sheet">
  <table>
    <thead>
      <tr>
        <th scope="col">{t('players.title')}</th>
        {#each roles as role, column (column)}
          <th scope="col">
            <select
              class={{ soft: role === 'none' }}
              aria-label={t('register.column', { place: column + 1 })}
              bind:value={() => role, (next) => draft.choose(column, next)}
            >
              {#each ROLES as role (role)}<option value={role}>
                  {t('register.role', { role })}
                </option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each draft.rows.slice(0, mostShown) as { cells }, row (row)}
        <tr>
          <td>
            {#each byRow.get(row) ?? [] as [place, pupil] (pupil.key)}{@render field(
                pupil,
                place,
              )}{/each}
          </td>
          {#each roles as role, column (column)}
            <td class={['clip', { soft: role === 'none' }]}>
              <bdi>{cells[column]?.slice(0, LONGEST_CELL)}</bdi>
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if draft.rows.length > mostShown}
    <button type="button" onclick={() => (mostShown += AT_A_TIME)}>{t('register.showMore')}</button>
  {/if}
</div>

<style>
  .sheet {
    flex: 1;
    min-height: 0;
    overflow: auto;
    scroll-padding-block-start: 3rem;
  }

  thead {
    position: sticky;
    z-index: 1;
    inset-block-start: 0;
    background: var(--card);
  }

  th,
  td {
    padding: var(--space-3xs) var(--space-xs);
    text-align: start;
  }

  td:first-child {
    width: 16rem;
    min-width: 13rem;
  }

  td.clip {
    max-width: 9rem;
  }

  td.clip,
  select {
    font-size: var(--text-s);
  }

  .pupil {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-xs);
  }

  .pupil > [dir] {
    width: 100%;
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

  small {
    grid-column: 2;
    font-size: var(--text-xs);
  }
</style>
