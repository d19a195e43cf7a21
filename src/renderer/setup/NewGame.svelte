<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { untrack, type Snippet } from 'svelte'
  import type { DiceSource, GameListing } from '@shared/game'
  import { t } from '@shared/messages'
  import { Refusal } from '@shared/result'
  import { KINDS } from '@shared/games'
  import { navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import HouseRules from '../games/HouseRules.svelte'
  import { VariantChoice } from '../games/variants.svelte'
  import { viewOf } from '../games/views'
  import { onTable, startGame } from '../table/onTable.svelte'
  import Choice from '../ui/Choice.svelte'
  import { LineUp, type Seat } from './lineUp.svelte'
  import Seats from './Seats.svelte'

  const props: { last: GameListing | undefined; children: Snippet } = $props()
  const last = untrack(() => props.last)

  const choice = new VariantChoice()
  if (last) {
    choice.kind = last.kind
    choice.rules = last.rules
  }
  const lineUp = new LineUp(
    (last?.seats ?? []).flatMap((seat) => saved.players.filter(({ id }) => id === seat)),
  )
  let dice = $state<DiceSource>(last?.dice ?? 'app')
  let chosenStarter = $state<Seat['key'] | 'random'>()
  let problem = $state('')

  const starter = $derived(
    chosenStarter === 'random' || lineUp.seats.some(({ key }) => key === chosenStarter)
      ? chosenStarter
      : viewOf(choice.kind).randomStarter
        ? 'random'
        : lineUp.seats[0]?.key,
  )

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    try {
      const first = Math.max(
        0,
        lineUp.seats.findIndex(({ key }) => key === starter),
      )
      const order = { starter: first, randomStarter: starter === 'random' }
      const refusal = await startGame({
        ...choice.variant,
        seats: lineUp.entrants(),
        dice,
        ...order,
      })
      problem = refusal?.message ?? ''
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problem = error.message
    }
  }

  // A problem names a seat by its number, which is no longer true once the seats change.
  $effect(() => {
    void [...lineUp.seats]
    problem = ''
  })

  $effect(() => {
    onTable.variant = choice.variant
    return () => (onTable.variant = null)
  })

  const focusEmptyName = (form: HTMLElement) =>
    form.querySelector<HTMLElement>('input:placeholder-shown')?.focus()
</script>

<form {onsubmit} oninput={() => (problem = '')} {@attach focusEmptyName}>
  <div class="choices">
    <div class="page">
      {@render props.children()}
      <fieldset class="columns">
        <legend class="unseen">Game</legend>
        {#each KINDS as kind (kind)}
          {const view = $derived(viewOf(kind))}
          <label class="card game">
            <input
              class="covering"
              type="radio"
              name="game"
              value={kind}
              bind:group={choice.kind}
            />
            <span class="poster" aria-hidden="true"><view.Poster /></span>
            <span class="title">
              {#if choice.kind === kind}<Check />{/if}{t(`${kind}.title`)}
            </span>
            <span class="soft">{view.blurb}</span>
          </label>
        {/each}
      </fieldset>

      <section class="card stack">
        <h2>Who is playing?</h2>
        <Seats {lineUp} />
      </section>

      <section class="card stack" aria-label="Dice and rules">
        <div class="row fields">
          <Choice
            legend="Dice"
            options={[
              ['app', 'The app’s dice'],
              ['real', 'Our own dice'],
            ] as const}
            bind:value={dice}
          />
          <label class="field">
            <span>Who starts</span>
            <select bind:value={() => starter, (value) => (chosenStarter = value)}>
              <option value="random">Drawn at random</option>
              {#each lineUp.seats as { key, name }, index (key)}
                <option value={key}>{name.trim() || `Player ${index + 1}`}</option>
              {/each}
            </select>
          </label>
        </div>
        {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
      </section>
    </div>
  </div>

  <div class="row start">
    <p class="problem" role="alert">{problem}</p>
    <button class="primary big">Play {t(`${choice.kind}.title`)}</button>
    <button type="button" onclick={() => (navigation.dialog = 'howToPlay')}>Show me how</button>
  </div>
</form>

<style>
  form {
    display: flex;
    flex-direction: column;
    max-height: 100%;
  }

  /* Only the choices scroll, so the one obvious button stays in view however long they grow. */
  .choices {
    position: relative;
    padding: 0.3rem;
    overflow-y: auto;
  }

  .page {
    max-width: 58rem;
  }
  .game {
    position: relative;
    display: grid;
    padding: 0.45rem 0.45rem 0.6rem;
    text-align: center;
  }

  .game :checked {
    border: 0.25rem solid var(--ink);
  }

  .poster {
    display: grid;
    place-content: center;
    height: 7em;
    margin-bottom: 0.4rem;
    border-radius: 0.9rem;
    background: linear-gradient(var(--sky) 22%, var(--grass) 0, var(--near-grass));
    font-size: clamp(0.6rem, 2cqh, 1.1rem);
  }

  .title {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    font: 600 1.45rem var(--heading);
  }

  .start {
    --big: clamp(1.2rem, 4cqh, 1.8rem);
    justify-content: center;
    gap: 0 0.8rem;
    padding-block: 0.5rem 0.2rem;
  }

  .problem {
    flex-basis: 100%;
    text-align: center;
  }
</style>
