<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import Paw from '@lucide/svelte/icons/paw-print'
  import Play from '@lucide/svelte/icons/play'
  import Sliders from '@lucide/svelte/icons/sliders-horizontal'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { SEATS } from '@shared/game'
  import { t } from '@shared/messages'
  import { chosen } from '../games/chosen'
  import type { Entrant } from '../state/entrants'
  import { lineUp } from '../state/lineUp.svelte'
  import { link, navigation } from '../state/navigation.svelte'
  import { seated } from '../state/seating'
  import ReadAloud from '../ui/ReadAloud.svelte'
  import { voice } from '../ui/voice.svelte'
  import Continue from './Continue.svelte'
  import type { Crowd } from './crowd.svelte'
  import GameCards from './GameCards.svelte'
  import { options } from './options.svelte'
  import Place from './Place.svelte'
  import { start } from './start'

  const { crowd }: { crowd: Crowd } = $props()
  const id = $props.id()

  type DialogName = 'options' | 'everyone' | 'name' | 'sums'
  let dialog = $state<DialogName>()
  /** Who a dialog about one player is about. */
  let subject = $state.raw<Entrant>()
  /** A new object each time, so that the same problem is shown and heard again. */
  let problem = $state.raw<{ text: string; wavers?: 'seated' | 'unseated' }>()

  function object(next: NonNullable<typeof problem>) {
    problem = next
    void voice.say(next.text)
  }

  function open(next: DialogName, entrant = subject) {
    problem = undefined
    subject = entrant
    dialog = next
  }
  const onclose = () => (dialog = undefined)

  function toggle(entrant: Entrant) {
    problem = undefined
    if (!crowd.toggle(entrant)) object({ text: t('setup.full', SEATS), wavers: 'seated' })
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const count = SEATS.min - lineUp.seats.length
    if (count > 0) {
      const text = t(count < SEATS.min ? 'setup.oneMore' : 'setup.nobody')
      return object({ text, wavers: 'unseated' })
    }
    const refusal = await start()
    if (refusal) object({ text: refusal.message })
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
      <button type="button" class="more" onclick={() => open('everyone')}>
        <Paw fill="currentColor" />
        {t('setup.more')}
      </button>
    </div>
  </div>

  <div class="crowd" role="group" aria-labelledby={id}>
    <!-- By place, so that the focus stays put when an animal gets its name. -->
    {#each seated(crowd.standing) as look, place (place)}
      {const entrant = $derived(crowd.standing[place] ?? look)}
      <Place
        {look}
        wavesFor={problem?.wavers === (lineUp.has(entrant) ? 'seated' : 'unseated')
          ? problem
          : undefined}
        ontoggle={() => toggle(entrant)}
        onname={() => open('name', entrant)}
        onsums={() => open('sums', entrant)}
        onanother={() => toggle(crowd.spareRobot)}
      />
    {/each}
  </div>

  <div class="buttons">
    <div class="side">
      <ReadAloud />
      <button type="button" onclick={() => navigation.go('demo')}>
        <Eye />{t('setup.showMe')}
      </button>
    </div>
    <button
      class="primary big"
      aria-label={t('setup.playGame', { game: t(`${chosen.kind}.title`) })}
    >
      <Play fill="currentColor" />{t('setup.play')}
    </button>
    <div class="side">
      <button type="button" class="options" onclick={() => open('options')}>
        <Sliders />{t('setup.options')}
        {#if !options.areUsual}<span class="tag">{t('setup.optionsChanged')}</span>{/if}
      </button>
      <a
        class="button icon"
        href={link('knockout')}
        aria-label={t('knockout.title')}
        title={t('knockout.title')}
      >
        <Trophy />
      </a>
    </div>
  </div>
</form>

{#if dialog === 'options'}
  {#await import('./OptionsDialog.svelte') then { default: OptionsDialog }}
    <OptionsDialog {onclose} />
  {/await}
{:else if dialog === 'everyone'}
  {#await import('./EveryoneDialog.svelte') then { default: EveryoneDialog }}
    <EveryoneDialog {crowd} {onclose} />
  {/await}
{:else if dialog === 'name' && subject}
  {#await import('./NameDialog.svelte') then { default: NameDialog }}
    <NameDialog {crowd} entrant={subject} {onclose} />
  {/await}
{:else if dialog === 'sums' && subject}
  {#await import('./SumsDialog.svelte') then { default: SumsDialog }}
    <SumsDialog entrant={subject} {onclose} />
  {/await}
{/if}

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

  .signs,
  .buttons {
    display: grid;
    grid-template-columns: 1fr auto 1fr;
    align-items: center;
    gap: 0.5em 0.9em;
  }

  .side {
    display: flex;
    align-items: center;
    gap: 0.6em;

    &:first-child {
      justify-content: end;
    }
  }

  .question {
    position: relative;
    max-width: 44cqw;
  }

  .bubble {
    padding: 0.4em 1.1em;
    border: 1px solid transparent;
    border-radius: 1.2em;
    background: var(--card);
    font: 600 1.15em / 1.15 var(--heading);
    text-align: center;
  }

  .problem {
    animation: nudge 0.4s ease-out;
    color: var(--ink);
    box-shadow: 0 0 0 0.2em var(--action);
  }

  .signs .side {
    justify-content: start;
    font-size: max(0.9rem, 0.85em);

    &:last-child {
      justify-content: end;
    }
  }

  .more {
    border-radius: 1.3em;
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

  .buttons {
    --big: 1.65em;

    .side > button {
      min-height: max(2.5rem, 2.6em);
    }

    .icon {
      width: max(2.5rem, 2.6em);
      aspect-ratio: 1;
      border-radius: 50%;
    }
  }

  .big {
    min-width: 7em;
  }

  .options {
    position: relative;
  }

  .tag {
    position: absolute;
    inset-block-start: -1.05em;
    inset-inline-end: -0.5em;
    background: var(--ink);
    color: var(--paper);
  }

  @container field (aspect-ratio < 1) {
    form {
      font-size: clamp(0.9rem, 2.9cqw, 1.5rem);
    }

    .crowd {
      --columns: 4;
      --rows: 2;
    }

    .signs,
    .buttons {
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

    .big {
      flex-basis: 70%;
      order: -1;
      margin-inline: 15%;
    }
  }

  @keyframes nudge {
    40% {
      scale: 1.1;
    }
  }
</style>
