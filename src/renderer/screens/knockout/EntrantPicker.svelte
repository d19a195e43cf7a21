<script lang="ts">
  import { t } from '@shared/messages'
  import { ENTRANTS } from '@shared/model/knockout'
  import { bridge } from '../../state/bridge'
  import { profileNamed } from '../../state/entrants'
  import { saved } from '../../state/saved.svelte'
  import { byName } from '../../state/search'
  import PlayerTicks from '../../ui/PlayerTicks.svelte'
  import Problem from '../../ui/Problem.svelte'

  let { ticked = $bindable() }: { ticked: string[] } = $props()
  const id = $props.id()

  const members = $derived(saved.members.toSorted(byName))
  /** Thousands would be slow to draw. The rest are ticked by typing their names. */
  const LISTED = 200
  const listed = $derived(members.filter(({ id }, place) => place < LISTED || ticked.includes(id)))
  let guest = $state('')
  let problem = $state.raw<{ message: string }>()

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
    const result = await bridge.createPlayer({ name, groupId: saved.groupId, guest: true })
    if (result.ok) {
      await saved.refresh()
      tick(result.value.id, true)
    } else {
      problem = result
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
  <PlayerTicks players={listed} isTicked={(id) => ticked.includes(id)} ontick={tick} />
  {#if listed.length < members.length}<p class="soft">{t('knockout.unlisted')}</p>{/if}
  <form class="row" onsubmit={addGuest}>
    <label class="check">
      {t('knockout.guest')}
      <input dir="auto" bind:value={guest} oninput={() => (problem = undefined)} />
    </label>
    <button data-once>{t('knockout.addGuest')}</button>
    <Problem {problem} />
  </form>
</section>

<style>
  form label {
    flex-wrap: wrap;
  }
</style>
