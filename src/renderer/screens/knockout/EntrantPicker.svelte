<script lang="ts">
  import { t } from '@shared/messages'
  import { ENTRANTS } from '@shared/model/knockout'
  import { bridge } from '../../state/bridge'
  import { profileNamed } from '../../state/entrants'
  import { saved } from '../../state/saved.svelte'
  import { byName } from '../../state/search'
  import PlayerName from '../../ui/PlayerName.svelte'
  import Token from '../../ui/Token.svelte'

  let { ticked = $bindable() }: { ticked: string[] } = $props()
  const id = $props.id()

  const members = $derived(saved.members.toSorted(byName))
  /** Thousands would be slow to draw. The rest are ticked by typing their names. */
  const LISTED = 200
  const listed = $derived(members.filter(({ id }, place) => place < LISTED || ticked.includes(id)))
  let guest = $state('')
  let problem = $state('')

  function tick(playerId: string, isIn: boolean) {
    ticked = [...ticked.filter((other) => other !== playerId), ...(isIn ? [playerId] : [])]
  }

  /**
   * Ticks an existing player of that name. If they are already ticked, main refuses the duplicate.
   */
  async function addGuest(event: SubmitEvent) {
    event.preventDefault()
    const name = guest
    guest = ''
    const known = profileNamed(name)
    if (known && !ticked.includes(known.id)) return tick(known.id, true)
    const result = await bridge.createPlayer({ name, groupId: saved.groupId })
    if (result.ok) {
      await saved.refresh()
      tick(result.value.id, true)
    } else {
      problem = result.message
      guest ||= name
    }
  }
</script>

<section class="card stack" aria-labelledby={id}>
  <div class="row spread">
    <h2 {id}>{t('knockout.whoIsIn')}</h2>
    <div class="row">
      <strong role="status">{t('knockout.players', { count: ticked.length })}</strong>
      {#if members.length > 0 && members.length <= ENTRANTS.max}
        <button onclick={() => (ticked = members.map(({ id }) => id))}>
          {t('knockout.tickAll')}
        </button>
      {/if}
      {#if members.length > 0}<button onclick={() => (ticked = [])}>
          {t('knockout.tickNone')}
        </button>{/if}
    </div>
  </div>
  <div class="roll">
    {#each listed as player (player.id)}
      {const isIn = $derived(ticked.includes(player.id))}
      <label class="check">
        <input type="checkbox" bind:checked={() => isIn, (isIn) => tick(player.id, isIn)} />
        <span class="token">
          {#if isIn}<Token of={player} size="2rem" />{/if}
        </span>
        <PlayerName of={player} />
      </label>
    {/each}
  </div>
  {#if listed.length < members.length}<p class="soft">{t('knockout.unlisted')}</p>{/if}
  <form class="row" onsubmit={addGuest}>
    <label class="check">
      {t('knockout.guest')}
      <input dir="auto" bind:value={guest} oninput={() => (problem = '')} />
    </label>
    <button data-once>{t('knockout.addGuest')}</button>
    <p class="problem" role="alert">{problem}</p>
  </form>
</section>

<style>
  .roll {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(12.5rem, 1fr));
    gap: var(--space-2xs) var(--space-m);
    max-height: 40cqh;
    margin: calc(-1 * var(--space-xs));
    padding: var(--space-xs);
    overflow: auto;
    font-weight: 700;
  }

  .token {
    flex: none;
    width: 2rem;
    height: 2rem;
  }

  form label {
    flex-wrap: wrap;
  }
</style>
