<script lang="ts">
  import { parseFaces } from '@shared/faces'
  import { Refusal } from '@shared/result'
  import { FACES } from '@shared/rules'
  import { dice as diceWord } from '../app/words'
  import Face from '../ui/Face.svelte'
  import { focused } from '../ui/focus'

  interface Props {
    name: string
    dice: number
    /** Whether a tap counts yet. Typing is deliberate, and always does. */
    accepts: (event: MouseEvent) => Promise<boolean>
    isReady: boolean
    enter: (faces: number[]) => Promise<boolean>
  }
  const { name, dice, accepts, isReady, enter }: Props = $props()

  let text = $state('')
  let problem = $state('')

  function read(): number[] | null {
    try {
      problem = ''
      return parseFaces(text)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problem = error.message
      return null
    }
  }

  async function submit(faces: number[] | null) {
    if (!faces) return
    if (faces.length !== dice) {
      problem = `Enter ${diceWord(dice)}, not ${faces.length}.`
      return
    }
    const typed = text
    text = ''
    if (!(await enter(faces))) text ||= typed
  }

  async function tap(event: MouseEvent, face: number) {
    if (!(await accepts(event))) return
    // A tap after something unusable starts afresh.
    const earlier = read() ?? []
    const faces = [...(earlier.length < dice ? earlier : []), face]
    text = faces.join(' ')
    problem = ''
    if (faces.length === dice) void submit(faces)
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (text.trim() !== '') void submit(read())
  }
</script>

<form class="card" {onsubmit}>
  <p class={{ problem }} id="entry-hint">
    <span role="alert">{problem}</span>
    {#if !problem}{name}: throw {diceWord(dice)}, then tap or type {dice === 1 ? 'it' : 'them'}{/if}
  </p>
  <div class="row">
    {#each FACES as face (face)}
      <button
        type="button"
        class="quiet face"
        aria-disabled={!isReady}
        onclick={(event) => tap(event, face)}
      >
        <Face {face} size="calc(var(--big) * 1.6)" />
      </button>
    {/each}
    <input
      aria-label="Faces thrown"
      aria-describedby="entry-hint"
      aria-invalid={problem !== ''}
      inputmode="numeric"
      autocomplete="off"
      data-digits
      style:width="{Math.max(4, dice * 0.95 + 1.6)}rem"
      bind:value={text}
      oninput={() => (problem = '')}
      {@attach focused}
    />
    <button class="primary">Enter</button>
  </div>
</form>

<style>
  form {
    padding: 0.4rem 0.8rem 0.6rem;
    text-align: center;
  }

  p {
    margin-bottom: 0.2rem;
    font-weight: 700;
  }

  .row {
    justify-content: center;
    gap: 0.3rem;
  }

  .face {
    padding: 0;
    border-radius: 0.6rem;
  }

  input {
    font: 600 1.1rem var(--heading);
  }
</style>
