<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import ChevronUp from '@lucide/svelte/icons/chevron-up'
  import { say, t } from '@shared/messages'
  import { readNumber } from '@shared/text/digits'
  import { digitRow } from './digitRow'

  /** A whole number from 0, in any script's digits, which the browser's own number field drops. */
  interface Props {
    label: string
    max?: number
    placeholder?: string
    /** Null while the field is empty, or holds something that cannot be used. */
    value: number | null
  }
  let { label, max, placeholder, value = $bindable() }: Props = $props()

  const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 }

  const most = $derived(max ?? Number.MAX_SAFE_INTEGER)
  const read = (text: string) => (readNumber(text) <= most ? readNumber(text) : null)

  let input = $state<HTMLInputElement>()
  let typed = $state('')
  const text = $derived(read(typed) === value ? typed : value === null ? '' : say(value))
  const problem = $derived(
    value === null && text.trim() !== ''
      ? t('invalid.wholeNumber', { subject: label, min: 0, max: most })
      : '',
  )

  function write(text: string) {
    typed = text
    value = read(text)
  }

  function step(event: Event, by: number | undefined) {
    if (!by) return
    event.preventDefault()
    write(say(Math.min(most, Math.max(0, (readNumber(text) || 0) + by))))
    input?.focus()
  }
</script>

<label class="field">
  <span>{label}</span>
  <span class="box">
    <input
      role="spinbutton"
      inputmode="numeric"
      autocomplete="off"
      {placeholder}
      aria-valuemin={0}
      aria-valuemax={max}
      aria-valuenow={value}
      aria-invalid={problem !== ''}
      bind:this={input}
      bind:value={() => text, write}
      onkeydown={(event) => step(event, STEPS[event.key])}
      {@attach digitRow}
      {@attach (input) => input.setCustomValidity(problem)}
    />
    <!-- For the pointer alone: the keyboard has its arrows. -->
    <span class="steps" aria-hidden="true">
      <ChevronUp onpointerdown={(event) => step(event, 1)} />
      <ChevronDown onpointerdown={(event) => step(event, -1)} />
    </span>
  </span>
</label>

<style>
  .box {
    position: relative;
    justify-self: start;
  }

  .box input {
    width: 9.5rem;
    padding-inline-end: var(--space-2xl);
  }

  .steps {
    position: absolute;
    inset-block: 0;
    inset-inline-end: 0.4rem;
    display: grid;
    align-content: center;
    cursor: pointer;
  }

  .steps :global(svg) {
    width: 1.1rem;
    height: 1.1rem;
  }
</style>
