<!-- Where one side's results from real dice are typed. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { t } from '@shared/messages'
  import { digitRow } from '../../../ui/digitRow'
  import type { Experimenter } from './experimenter.svelte'

  interface Props {
    experimenter: Experimenter
    side: number
    label: string
    placeholder?: string
    /** The id of what says why something was not added. */
    problemId: string
  }
  const { experimenter, side, label, placeholder, problemId }: Props = $props()
  const id = $props.id()

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    void experimenter.addTyped(side)
  }
</script>

<form {onsubmit}>
  <label for={id}>{label}</label>
  <input
    {id}
    autocomplete="off"
    {placeholder}
    aria-describedby={problemId}
    bind:value={() => experimenter.typed[side], (text = '') => experimenter.type(side, text)}
    {@attach digitRow}
  />
  <button class="icon" aria-label={t('experiment.add')} title={t('experiment.add')}>
    <Plus />
  </button>
</form>

<style>
  form {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) auto;
    align-content: end;
    gap: var(--space-2xs);
  }

  label {
    grid-column: 1 / -1;
    font: 600 var(--text-l) / 1.15 var(--heading);
  }

  form input {
    padding-block: var(--space-3xs);
    font: 600 var(--text-2xl) var(--heading);
  }

  input::placeholder {
    font-size: var(--text-m);
    font-weight: 400;
  }
</style>
