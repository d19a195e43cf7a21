<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Delete from '@lucide/svelte/icons/delete'
  import Eye from '@lucide/svelte/icons/eye'
  import { t } from '@shared/messages'
  import type { Question } from '../games/view'
  import Face from '../ui/Face.svelte'
  import { focused } from '../ui/focus'
  import IconButton from '../ui/IconButton.svelte'

  const { question, ondone }: { question: Question; ondone: () => void } = $props()

  let answer = $state('')
  let misses = $state(0)

  /** Keeps the last two digits, whatever else is pressed. */
  const write = (text: string) => (answer = text.replace(/\D/g, '').slice(-2))

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (answer === '') return
    if (Number(answer) === question.answer) return ondone()
    misses++
    answer = ''
  }
</script>

<form class="card" {onsubmit}>
  <div role="alert">
    {#key misses}
      {#if misses > 0}
        <p>{t('table.notQuite')}</p>
        <p class="unseen">{question.dice.flatMap(({ counts }) => counts).join(', ')}</p>
      {/if}
    {/key}
  </div>
  {#if misses > 0}
    <div class="row" aria-hidden="true">
      {#each question.dice as { face, counts }, die (die)}
        <Face {face} {counts} size="min(6.5rem, 20cqh)" />
      {/each}
    </div>
  {/if}
  <div class="row">
    <label class="row">
      <span class="unseen">{question.ask}</span>
      {#if !question.sum}<Face face={question.answer} size="2.6rem" />{/if}
      <span class="sum">{question.sum} =</span>
      <input
        inputmode="numeric"
        autocomplete="off"
        data-digits
        bind:value={() => answer, write}
        {@attach focused}
      />
    </label>
    <button class="primary"><Check /> {t('table.check')}</button>
    <button type="button" onclick={ondone}><Eye /> {t('table.showAnswer')}</button>
  </div>
  <div class="row digits">
    {#each '1234567890' as digit (digit)}
      <button type="button" class="icon" onclick={() => write(answer + digit)}>
        {digit}
      </button>
    {/each}
    <IconButton icon={Delete} label={t('table.rubOut')} onclick={() => (answer = '')} />
  </div>
</form>

<style>
  form {
    padding-block: 0.3rem 0.7rem;
    font-weight: 700;
    text-align: center;
  }

  .row {
    justify-content: center;
  }

  form > .row {
    margin-top: 0.4rem;
  }

  .sum,
  input {
    font: 600 var(--big) var(--heading);
  }

  input {
    width: 2.8em;
    padding-block: 0;
    text-align: center;
  }

  .digits {
    flex-wrap: nowrap;
    gap: 0.3rem;
    font-size: 1.25rem;
  }

  .digits :global(button) {
    flex: 0 1 auto;
  }
</style>
