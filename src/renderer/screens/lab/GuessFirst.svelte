<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import PresenterKeys from './PresenterKeys.svelte'

  /** Hides an answer until the class has guessed. */
  interface Props {
    question: string
    guesses?: string[]
    children: Snippet
  }
  const { question, guesses = [t('lab.yes'), t('lab.no')], children }: Props = $props()

  let isAnswered = $state(false)
  let guess = $state<string>()

  function answer(guessed?: string) {
    guess = guessed
    isAnswered = true
  }
</script>

<PresenterKeys onforward={() => answer(guess)} onback={() => (isAnswered = false)} />

{#if isAnswered}
  <div class="answer" tabindex="-1" {@attach (answer) => answer.focus()}>
    {#if guess}<p class="guess">{t('lab.weSaid', { guess })}</p>{/if}
    {@render children()}
  </div>
{:else}
  <div class="asking">
    <h2>{question}</h2>
    <p>{t('lab.whatDoYouThink')}</p>
    <div class="row">
      {#each guesses as option (option)}
        <button class="primary big" onclick={() => answer(option)}>{option}</button>
      {/each}
    </div>
    <button class="quiet" onclick={() => answer()}>{t('lab.showAnswer')}</button>
  </div>
{/if}

<style>
  .asking {
    display: grid;
    flex: 1;
    place-content: center;
    justify-items: center;
    gap: var(--space-l);
    text-align: center;
  }

  h2 {
    font-size: var(--text-5xl);
  }

  .row {
    justify-content: center;
    gap: var(--space-l);
  }

  p {
    font-size: var(--text-xl);
  }

  .guess {
    color: var(--duck);
    font-weight: 700;
  }

  .answer {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-m);
  }

  .answer :global(strong) {
    display: block;
    font: 600 var(--text-3xl) / calc(1.25 + var(--marks)) var(--heading);
  }
</style>
