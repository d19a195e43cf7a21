<script lang="ts">
  import { t } from '@shared/messages'
  import type { FunctionCheck } from '@shared/model/checker'
  import Lines from '../Lines.svelte'
  import Mark from '../Mark.svelte'
  import Marked from '../Marked.svelte'
  import { shortened } from '../text'

  const { of, source, oncode }: { of: FunctionCheck; source: string; oncode: () => void } = $props()
  const { name, result, lines, failure, nearName } = $derived(of)

  /** The table has already said what a wrong answer was. */
  const explained = $derived(failure && failure.fault.code !== 'function' ? [failure.fault] : [])
  const isWithin = $derived(
    explained.every(({ line }) => line && lines && line >= lines.first && line <= lines.last),
  )
</script>

<!-- Not the whole detail, whose many parts a screen reader would say in any order. -->
<p class="unseen" role="status">
  {t('common.labelled', { name, value: t('program.purpose', { name }) })}
</p>

<div class="detail stack">
  <div class="row spread">
    <h3><Mark of={result} /> <code dir="ltr" lang="en">{name}</code></h3>
    <button onclick={oncode}>{t('program.allCode')}</button>
  </div>
  <p>{t('program.purpose', { name })}</p>
  {#if nearName}<p class="problem">{t('program.nearName', { name: nearName })}</p>{/if}
  {#if failure}
    <dl class={{ isPrinted: failure.isPrinted }}>
      <div class="call">
        <dt>{t('program.called')}</dt>
        <dd><Marked text={failure.call} spans={[]} /></dd>
      </div>
      {#if failure.expected !== null}
        <div>
          <dt>{t('checker.rightLine')}</dt>
          <dd><Marked text={failure.expected} spans={failure.marks.expected} /></dd>
        </div>
      {/if}
      {#if failure.got !== null}
        <div>
          <dt>{t('program.got', { isPrinted: failure.isPrinted })}</dt>
          <dd><Marked text={failure.got} spans={failure.marks.found} /></dd>
        </div>
      {/if}
    </dl>
    {#each isWithin ? [] : explained as { code, message, detail } (code)}
      <p class="problem">{message}</p>
      {#if detail}<Marked text={detail} spans={[]} />{/if}
    {/each}
  {/if}
  {#if lines}
    {const title = $derived(failure ? t('program.linesThatRan') : t('program.code'))}
    <h3>{title}</h3>
    <Lines
      text={source}
      only={lines}
      label={title}
      findings={{ faults: explained, doubts: [], remarks: [] }}
    >
      {#snippet line(number, text)}
        {#if failure?.ran.includes(number)}
          {text.slice(0, text.search(/\S|$/))}<mark>{shortened(text.trim())}</mark><span
            class="unseen"
          >
            {t('program.ran')}
          </span>
          {#if number === failure.last && explained.length === 0}<em dir="auto">
              {t('program.endedHere')}
            </em>{/if}
        {:else}{shortened(text)}{/if}
      {/snippet}
    </Lines>
  {/if}
</div>

<style>
  .detail {
    flex: 1;
    grid-auto-rows: max-content;
    gap: var(--space-xs);
    min-height: 0;
    overflow: auto;
  }

  h3 {
    font-size: var(--text-l);
  }

  code {
    font-family: monospace;
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 10rem), 1fr));
    gap: var(--space-xs);
  }

  .isPrinted {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }

  .call {
    grid-column: 1 / -1;
  }

  dt {
    font-weight: 700;
  }

  mark {
    padding-block: var(--space-3xs);
    border-radius: var(--radius-xs);
    background: color-mix(in srgb, var(--duck) 22%, var(--card));
    color: inherit;
  }

  em {
    color: var(--bad);
    font: 700 var(--text-xs) var(--text);
  }
</style>
