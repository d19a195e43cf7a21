<script lang="ts">
  import Paw from '@lucide/svelte/icons/paw-print'
  import { t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import type { Entrant } from '../../state/entrants'
  import { lineUp } from '../../state/lineUp.svelte'
  import { seated } from '../../state/seating'
  import RunningScore from '../../ui/RunningScore.svelte'
  import { voice } from '../../ui/voice.svelte'
  import Buttons from './Buttons.svelte'
  import Continue from './Continue.svelte'
  import type { Candidates } from './candidates.svelte'
  import Dialogs, { type SetupDialog } from './Dialogs.svelte'
  import GameCards from './GameCards.svelte'
  import { start } from './options.svelte'
  import CandidateCard from './CandidateCard.svelte'

  const { candidates }: { candidates: Candidates } = $props()
  const id = $props.id()

  let dialog = $state.raw<SetupDialog>()
  /** A new object each time, so that the same problem is shown and heard again. */
  let problem = $state.raw<{ text: string; whoWaves?: 'seated' | 'unseated' }>()

  function showProblem(next: NonNullable<typeof problem>) {
    problem = next
    void voice.say(next.text)
  }

  function open(next: SetupDialog) {
    problem = undefined
    dialog = next
  }

  function toggle(entrant: Entrant) {
    problem = undefined
    if (!candidates.toggle(entrant))
      showProblem({ text: t('setup.full', SEATS), whoWaves: 'seated' })
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (lineUp.seats.every(({ computer }) => computer) && lineUp.seats.length < SEATS.min)
      return showProblem({ text: t('setup.nobody'), whoWaves: 'unseated' })
    if (lineUp.seats.length < SEATS.min) toggle(candidates.spareRobot)
    const refusal = await start()
    if (refusal) showProblem({ text: refusal.message })
  }
</script>

<form {onsubmit}>
  <GameCards />

  <div class="signs">
    <div class="side"><Continue /></div>
    <div class="question">
      <h2 {id} class={['bubble', { unseen: problem }]}>{t('setup.whoIsPlaying')}</h2>
      <div role="alert">
        {#key problem}{#if problem}<p class="bubble problem">{problem.text}</p>{/if}{/key}
      </div>
    </div>
    <div class="side">
      <RunningScore players={seated(lineUp.seats)} />
      <button type="button" class="more" onclick={() => open({ name: 'everyone' })}>
        <Paw fill="currentColor" />
        {t('setup.more')}
      </button>
    </div>
  </div>

  <div class="crowd" role="group" aria-labelledby={id}>
    <!-- Keyed by position, so that the focus stays put when an animal is named. -->
    {#each seated(candidates.shown) as look, place (place)}
      {const entrant = $derived(candidates.shown[place] ?? look)}
      <CandidateCard
        {look}
        wavesFor={problem?.whoWaves === (lineUp.has(entrant) ? 'seated' : 'unseated')
          ? problem
          : undefined}
        ontoggle={() => toggle(entrant)}
        onname={() => open({ name: 'name', entrant })}
        onsums={() => open({ name: 'sums', entrant })}
        onanother={() => toggle(candidates.spareRobot)}
      />
    {/each}
  </div>

  <Buttons onoptions={() => open({ name: 'options' })} />
</form>

<Dialogs {dialog} {candidates} onclose={() => (dialog = undefined)} />

<style>
  form {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 2cqh;
    min-height: 0;
    padding: 2.6cqh 2cqw 3cqh;
    font-size: clamp(0.9rem, min(2.8cqh, 2.3cqw), 1.5rem);
  }

  .signs {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: var(--em-s) var(--em-l);
  }

  .side {
    display: flex;
    align-items: center;
    gap: var(--em-s);
    font-size: max(0.9rem, 0.85em);

    &:last-child {
      justify-content: end;
    }
  }

  .question {
    position: relative;
    max-width: 44cqw;
  }

  .bubble {
    padding: var(--em-xs) var(--em-l);
    border: 1px solid transparent;
    border-radius: calc(1.2 * var(--em-l));
    background: var(--card);
    font: 600 var(--text-large) / 1.15 var(--heading);
    text-align: center;
  }

  .problem {
    animation: nudge 0.4s ease-out;
    color: var(--ink);
    box-shadow: 0 0 0 0.2em var(--action);
  }

  .more {
    border-radius: calc(1.3 * var(--em-l));
  }

  .crowd {
    --columns: 7;
    --rows: 1;
    container-type: size;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    place-content: center;
  }

  @container field (aspect-ratio < 1) {
    form {
      font-size: clamp(0.9rem, 2.9cqw, 1.5rem);
    }

    .crowd {
      --columns: 4;
      --rows: 2;
    }

    .signs {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
    }

    .question {
      display: grid;
      flex-basis: 100%;
      justify-content: center;
      order: 1;
      max-width: none;
    }
  }

  @keyframes nudge {
    40% {
      scale: 1.1;
    }
  }
</style>
