<script lang="ts">
  import { MAX_PASTE_BYTES, type ProgramCheck } from '@shared/lab'
  import { t } from '@shared/messages'
  import type { Result } from '@shared/result'
  import type { Variant } from '@shared/games'
  import { bridge, orTell } from '../state/bridge'
  import { viewOf } from '../games/views'
  import Printout from '../ui/Printout.svelte'
  import { notebook } from './notebook.svelte'

  const { variant, seats }: { variant: Variant; seats: number } = $props()

  const { lab } = $derived(viewOf(variant.kind))
  let field = $state<HTMLTextAreaElement>()
  let result = $state.raw<Result<ProgramCheck>>()
  let copied = $state.raw<ProgramCheck>()

  async function check(text: string) {
    result = await bridge.checkProgram({ ...variant, seats, text })
  }

  /** Laying out megabytes of text would freeze the page, so main gets to refuse it first. */
  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text') ?? ''
    if (text.length <= MAX_PASTE_BYTES) return
    event.preventDefault()
    void check(text.slice(0, MAX_PASTE_BYTES + 1))
  }

  function showLine(line: number) {
    const lines = notebook.pasted.split('\n')
    const end = lines.slice(0, line).join('\n').length
    field?.setSelectionRange(end - (lines[line - 1]?.length ?? 0), end)
    field?.focus()
    // Lines never wrap here, so they are all one height.
    field?.scrollTo(0, (field.scrollHeight * (line - 1)) / lines.length - field.clientHeight / 2)
  }

  async function copy(checked: ProgramCheck) {
    if ((await orTell(bridge.copyText({ text: checked.transcript }))) === null) copied = checked
  }

  $effect(() => {
    void [variant, seats]
    result = undefined
  })
</script>

<div class="columns">
  <section class="card stack">
    <label class="field">
      <span>{lab.pasteLabel()}</span>
      <textarea
        bind:this={field}
        bind:value={notebook.pasted}
        wrap="off"
        placeholder={lab.pasteExample}
        {onpaste}
        oninput={() => (result = undefined)}></textarea>
    </label>
    <button class="primary" onclick={() => check(notebook.pasted)}>{t('lab.check')}</button>
  </section>

  <section class="card stack" aria-label={t('lab.checkResult')}>
    <div class="stack" role="status">
      {#if !result}
        <p class="soft">
          {t('lab.checkHint')}
        </p>
      {:else if !result.ok}
        <p class="problem">{result.message}</p>
      {:else if result.value.difference}
        {const { line, found, expected } = $derived(result.value.difference)}
        <div class="row spread">
          <h2>{t('lab.firstDifference', { line })}</h2>
          <button onclick={() => showLine(line)}>{t('lab.showLine')}</button>
        </div>
        <dl>
          <dt>{t('lab.yourLine')}</dt>
          <dd><pre>{found ?? t('lab.outputEnds')}</pre></dd>
          <dt>{t('lab.rightLine')}</dt>
          <dd><pre>{expected ?? t('lab.transcriptEnds')}</pre></dd>
        </dl>
      {:else}
        {const { source, finished } = $derived(result.value)}
        <h2>
          {source === 'output'
            ? t('lab.matches', { finished })
            : t('lab.transcriptOfInputs', { finished })}
        </h2>
      {/if}
    </div>
    {#if result?.ok}
      {const checked = $derived(result.value)}
      <Printout label={t('lab.transcript')} text={checked.transcript} />
      <div class="row">
        <button onclick={() => copy(checked)}>{t('lab.copyTranscript')}</button>
        <p aria-live="polite">{copied === checked ? t('common.copied') : ''}</p>
      </div>
    {/if}
  </section>
</div>

<style>
  textarea {
    height: 50vh;
    resize: none;
  }

  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem 0.6rem;
    font-weight: 700;
  }

  pre {
    padding: 0.4rem 0.6rem;
    white-space: pre-wrap;
  }
</style>
