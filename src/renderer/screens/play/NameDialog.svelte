<script lang="ts">
  import { t } from '@shared/messages'
  import { namesakeOf } from '@shared/text/names'
  import { bridge } from '../../state/bridge'
  import { newcomerOf, profileNamed, type Entrant } from '../../state/entrants'
  import { lineUp } from '../../state/lineUp.svelte'
  import { markedName, saved } from '../../state/saved.svelte'
  import Animal from '../../ui/animals/Animal.svelte'
  import FormDialog from '../../ui/FormDialog.svelte'
  import type { Candidates } from './candidates.svelte'

  const {
    candidates,
    entrant,
    onclose,
  }: { candidates: Candidates; entrant: Entrant; onclose: () => void } = $props()
  const id = $props.id()

  let name = $state('')
  /** Another saved player who has the name that is typed. */
  const namesake = $derived.by(() => {
    const profile = profileNamed(name)
    return profile?.id === entrant.id ? undefined : profile
  })

  const note = $derived.by(() => {
    if (namesake) return t('setup.takesSeat', { name: markedName(namesake) })
    if (entrant.computer) return t('setup.staysComputer')
    return entrant.isNew ? t('setup.namesNew') : t('setup.renames', { name: entrant.name })
  })

  async function submit() {
    if (name.trim() === '') return { ok: true } as const
    const sitting = namesakeOf({ ...entrant, name: name.trim() }, lineUp.seats)
    if (sitting)
      return { ok: false, message: t('setup.seatedTwice', { name: sitting.name }) } as const
    if (namesake) {
      candidates.replace(entrant, namesake)
      return { ok: true } as const
    }
    const result = await (entrant.isNew
      ? bridge.createPlayer({ ...newcomerOf(entrant), name })
      : bridge.updatePlayer({ playerId: entrant.id, name }))
    if (result.ok) {
      await saved.refresh()
      candidates.replace(entrant, result.value)
    }
    return result
  }
</script>

<FormDialog
  title={t(entrant.computer ? 'setup.nameComputer' : 'setup.name', { name: entrant.name })}
  confirm={t('common.done')}
  {submit}
  {onclose}
>
  <div class="naming">
    <Animal of={namesake ?? entrant} pose="wave" />
    <div class="stack">
      <label class="field">
        <span>{t('setup.nameField')}</span>
        <input
          placeholder={entrant.name}
          aria-describedby={id}
          autocomplete="off"
          dir="auto"
          bind:value={name}
        />
      </label>
      <!-- Until something is typed, it is heard as the field's description. -->
      <p {id} aria-live={name === '' ? 'off' : 'polite'}>{note}</p>
    </div>
  </div>
</FormDialog>

<style>
  .naming {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    align-items: start;
    gap: var(--space-l);
  }

  input {
    font: 500 var(--text-2xl) var(--heading);
  }
</style>
