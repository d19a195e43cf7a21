<script lang="ts">
  import { t } from '@shared/messages'
  import { focused } from '../../ui/focus'
  import Banner from './Banner.svelte'
  import Panes from './Panes.svelte'
  import { checkerState } from './state.svelte'
  import { MOST_TO_EDIT } from './text'

  /** Checks a pasted output straight away. Smaller additions are ordinary edits. */
  function onbeforeinput(event: InputEvent & { currentTarget: HTMLTextAreaElement }) {
    const { value, selectionStart, selectionEnd } = event.currentTarget
    const added = event.data ?? ''
    const whole = value.slice(0, selectionStart) + added + value.slice(selectionEnd)
    const isWholePaste = event.inputType === 'insertFromPaste' && whole === added
    if (!added || (!isWholePaste && whole.length <= MOST_TO_EDIT)) return
    event.preventDefault()
    checkerState.check(whole)
  }
</script>

<Panes hasReport={false}>
  {#snippet output()}
    <label class="field">
      <span>{t('checker.paste')}</span>
      <textarea
        bind:value={checkerState.text}
        wrap="off"
        dir="ltr"
        placeholder={t('checker.pasteHint')}
        {onbeforeinput}
        {@attach !document.activeElement?.matches('input') && focused}></textarea>
    </label>
    <div class="row">
      <button
        class="primary"
        disabled={!checkerState.text.trim()}
        onclick={() => checkerState.check(checkerState.text)}
      >
        {t('checker.check')}
      </button>
    </div>
  {/snippet}

  {#snippet report()}
    <Banner pose="wave">
      <h2>{t('checker.welcome')}</h2>
      <p>{t('checker.welcomeDetail')}</p>
    </Banner>
    <ol class="card">
      <li>{t('checker.step.rules')}</li>
      <li>{t('checker.step.run')}</li>
      <li>{t('checker.step.paste')}</li>
    </ol>
    <p class="soft">{t('checker.classDetail')}</p>
    <p class="soft">{t('checker.facesHint')}</p>
  {/snippet}
</Panes>

<style>
  label {
    flex: 1;
    grid-template-rows: auto minmax(0, 1fr);
    min-height: 0;
  }

  textarea {
    resize: none;
  }

  ol.card {
    display: grid;
    gap: var(--space-s);
    padding: var(--space-l) var(--space-l);
    padding-inline-start: var(--space-2xl);
    list-style: var(--numerals);
  }

  li::marker {
    font: 600 var(--text-m) var(--heading);
  }

  .soft {
    padding-inline: var(--space-l);
  }
</style>
