<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import { focused } from '../../ui/focus'
  import Banner from './Banner.svelte'
  import Listing from './Listing.svelte'
  import Panes from './Panes.svelte'
  import Report from './Report.svelte'
  import { checkerState } from './state.svelte'

  /** A text field lays out all that it holds, so a longer text would freeze the page. */
  const MOST_TO_EDIT = 50_000

  let panes = $state<Panes>()
  let listing = $state<Listing>()
  const { text, isEditing } = $derived(checkerState)
  const answer = query(
    () => (isEditing ? undefined : bridge.checkOutput({ ...checkerState.choice.variant, text })),
    { showsRefusal: true },
  )
  const { result } = $derived(answer)

  function check(output: string) {
    checkerState.check(output)
    panes?.toReport()
  }

  /** Checks a pasted output straight away. Smaller additions are ordinary edits. */
  function onbeforeinput(event: InputEvent & { currentTarget: HTMLTextAreaElement }) {
    const { value, selectionStart, selectionEnd } = event.currentTarget
    const added = event.data ?? ''
    const whole = value.slice(0, selectionStart) + added + value.slice(selectionEnd)
    const isWholePaste = event.inputType === 'insertFromPaste' && whole === added
    if (!added || (!isWholePaste && whole.length <= MOST_TO_EDIT)) return
    event.preventDefault()
    check(whole)
  }

  /** Pasting outside any field replaces the output being checked. */
  function onpaste({ target, clipboardData }: ClipboardEvent) {
    if (target instanceof Element && target.closest(':read-write, dialog')) return
    const pasted = clipboardData?.getData('text')
    if (pasted) check(pasted)
  }

  function edit(output: string) {
    checkerState.text = output
    checkerState.isEditing = true
  }
</script>

<svelte:window {onpaste} />

<Panes hasReport={!isEditing} bind:this={panes}>
  {#snippet output()}
    {#if isEditing}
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
        <button class="primary" disabled={!text.trim()} onclick={() => check(text)}>
          {t('checker.check')}
        </button>
        <button onclick={() => checkerState.choose('files')}>{t('checker.chooseFile')}</button>
      </div>
    {:else}
      <div class="row">
        <h2>{t('checker.output')}</h2>
        {#if text.length <= MOST_TO_EDIT}
          <button onclick={() => edit(text)}>{t('checker.edit')}</button>
        {/if}
        <button onclick={() => edit('')}>{t('checker.another')}</button>
      </div>
      {#key text}
        <Listing {text} checked={result?.ok ? result.value : undefined} bind:this={listing} />
      {/key}
    {/if}
  {/snippet}

  {#snippet report()}
    {#if isEditing}
      <Banner pose="wave">
        <h2>{t('checker.welcome')}</h2>
        <p>{t('checker.welcomeDetail')}</p>
      </Banner>
      <ol class="card">
        <li>{t('checker.step.rules')}</li>
        <li>{t('checker.step.run')}</li>
        <li>{t('checker.step.paste')}</li>
      </ol>
      <p class="soft">{t('checker.facesHint')}</p>
    {:else}
      <Report
        {result}
        {text}
        onshow={(line) => listing?.show(line)}
        onswitch={() => panes?.toReport()}
      />
    {/if}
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

  .row h2 {
    flex: 1;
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
