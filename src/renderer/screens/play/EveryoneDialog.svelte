<script lang="ts">
  import { t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import { unnamed, type Entrant } from '../../state/entrants'
  import { lineUp } from '../../state/lineUp.svelte'
  import { markedName } from '../../state/saved.svelte'
  import { matching, MOST_SHOWN } from '../../state/search'
  import Animal from '../../ui/animals/Animal.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Token from '../../ui/Token.svelte'
  import type { Candidates } from './candidates.svelte'

  const { candidates, onclose }: { candidates: Candidates; onclose: () => void } = $props()
  let search = $state('')

  const animals = $derived([...candidates.animals, unnamed('robot')])
  const named = $derived(
    candidates.players.filter(({ id }) => animals.every((one) => one.id !== id)),
  )
  const found = $derived(matching(named, search))
</script>

{#snippet box(entrant: Entrant)}
  <input
    class="covering"
    type="checkbox"
    checked={lineUp.has(entrant)}
    disabled={lineUp.isFull && !lineUp.has(entrant)}
    onchange={() => candidates.toggle(entrant)}
  />
{/snippet}

<Dialog title={t('setup.whoIsPlaying')} wide {onclose}>
  <div class="animals">
    {#each animals as animal (animal.token)}
      <label>
        {@render box(animal)}
        <div class="figure">
          <Animal of={animal} pose={lineUp.has(animal) ? 'cheer' : 'ready'} />
        </div>
        {animal.name}
      </label>
    {/each}
  </div>

  {#if named.length > 0}
    <input
      type="search"
      aria-label={t('setup.find')}
      placeholder={t('setup.find')}
      dir="auto"
      bind:value={search}
    />
    <div class="players">
      {#each found.slice(0, MOST_SHOWN) as player (player.id)}
        <label>
          {@render box(player)}<Token of={player} size="2rem" /><bdi>{markedName(player)}</bdi>
        </label>
      {/each}
    </div>
  {/if}

  {#snippet actions()}
    <p class="soft" role="status">
      {#if lineUp.isFull}{t('setup.full', SEATS)}
      {:else if search && found.length === 0}{t('setup.noneFound')}
      {:else if found.length > MOST_SHOWN}{t('setup.moreFound', {
          count: found.length - MOST_SHOWN,
        })}
      {/if}
    </p>
    <button class="primary" onclick={onclose}>{t('common.done')}</button>
  {/snippet}
</Dialog>

<style>
  .animals {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2xs);

    label {
      flex: 1 0 min-content;
      max-width: 6rem;
      overflow-wrap: break-word;
      padding: var(--space-2xs) var(--space-3xs);
      text-align: center;
    }
  }

  .figure {
    width: clamp(2.6rem, 5.8vw, 3.8rem);
    margin-inline: auto;
  }

  /* Its height is fixed, so that the dialog keeps still while a name is typed. */
  .players {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(11rem, 1fr));
    align-content: start;
    gap: var(--space-2xs);
    height: min(14rem, 32vh);
    margin: calc(-1 * var(--space-xs));
    padding: var(--space-xs);
    overflow-y: auto;

    label {
      display: flex;
      align-items: center;
      gap: var(--space-s);
      padding: var(--space-2xs) var(--space-s);
    }
  }

  label {
    position: relative;
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--well);
    font: 500 var(--text-m) / calc(1.1 + var(--marks)) var(--heading);
    overflow-wrap: anywhere;

    &:has(:checked) {
      background: var(--ink);
      color: var(--paper);
    }

    &:has(:disabled) {
      opacity: 0.5;
    }
  }

  p {
    flex: 1;
  }

  @media (forced-colors: active) {
    label:has(:checked) {
      outline: 0.2rem solid Highlight;
    }
  }
</style>
