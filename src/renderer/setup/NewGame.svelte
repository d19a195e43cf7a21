<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { untrack, type Snippet } from 'svelte'
  import type { DiceSource, GameListing } from '@shared/game'
  import { t } from '@shared/messages'
  import { KINDS } from '@shared/games'
  import { navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import HouseRules from '../games/HouseRules.svelte'
  import { chosen as choice } from '../games/chosen'
  import { viewOf } from '../games/views'
  import { startGame } from '../table/starting'
  import Choice from '../ui/Choice.svelte'
  import { LineUp, type Seat } from './lineUp.svelte'
  import Seats from './Seats.svelte'

  const props: { last: GameListing | undefined; children: Snippet } = $props()
  const last = untrack(() => props.last)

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
    problem = lineUp.problem ?? ''
    if (problem) return
    const first = Math.max(
      0,
      lineUp.seats.findIndex(({ key }) => key === starter),
    )
    const order = { starter: first, randomStarter: starter === 'random' }
    const refusal = await startGame({ ...choice.variant, seats: lineUp.entrants, dice, ...order })
    problem = refusal?.message ?? ''
  }

  // A problem names a seat by its number, which is no longer true once the seats change.
  $effect(() => {
    void [...lineUp.seats]
    problem = ''
  })

  const focusEmptyName = (form: HTMLElement) =>
    form.querySelector<HTMLElement>('input:placeholder-shown')?.focus()
</script>

<form {onsubmit} oninput={() => (problem = '')} {@attach focusEmptyName}>
  <div class="choices">
    <div class="page">
      {@render props.children()}
      <fieldset class="columns">
        <legend class="unseen">{t('setup.game')}</legend>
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
            <span class="soft">{t(`${kind}.blurb`)}</span>
          </label>
        {/each}
      </fieldset>

      <section class="card stack">
        <h2>{t('setup.whoIsPlaying')}</h2>
        <Seats {lineUp} />
      </section>

      <section class="card stack" aria-label={t('setup.diceAndRules')}>
        <div class="row fields">
          <Choice
            legend={t('setup.dice')}
            options={[
              ['app', t('setup.appDice')],
              ['real', t('setup.realDice')],
            ] as const}
            bind:value={dice}
          />
          <label class="field">
            <span>{t('setup.whoStarts')}</span>
            <select bind:value={() => starter, (value) => (chosenStarter = value)}>
              <option value="random">{t('setup.randomStarter')}</option>
              {#each lineUp.seats as { key, name }, index (key)}
                <option value={key}>{name.trim() || t('setup.seat', { seat: index + 1 })}</option>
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
    <button class="primary big">{t('setup.playGame', { game: t(`${choice.kind}.title`) })}</button>
    <button type="button" onclick={() => (navigation.dialog = 'howToPlay')}>
      {t('setup.showMe')}
    </button>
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
