<script lang="ts">
  import type { Limits } from '@shared/games/definition'
  import { say, t } from '@shared/messages'
  import { readNumber } from '@shared/text/digits'
  import { digitRow } from './digitRow'

  interface Props {
    label: string
    limits: Limits
    /** The last whole number within the limits that was typed. */
    value: number
  }
  let { label, limits, value = $bindable() }: Props = $props()

  const id = $props.id()
  let typed = $derived(say(value))
  /** Checked only when typing ends, since "1" may be the start of "100". */
  let refused = $state<string>()
  const problem = $derived(
    typed === refused ? t('ui.numberRefused', { label, ...limits, value }) : '',
  )

  function settle() {
    const number = readNumber(typed)
    if (number >= limits.min && number <= limits.max) value = number
    else refused = typed
  }
</script>

<label class="field">
  <span>{label}</span>
  <input
    inputmode="numeric"
    size={String(limits.max).length + 1}
    aria-invalid={problem !== ''}
    aria-describedby={id}
    bind:value={typed}
    onchange={settle}
    {@attach digitRow}
    {@attach (input) => input.setCustomValidity(problem)}
  />
</label>
<p {id} class="problem" role="alert">{problem}</p>

<style>
  p {
    flex-basis: 100%;
    order: 1;
  }

  p:empty {
    display: none;
  }
</style>
