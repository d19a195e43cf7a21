<script lang="ts">
  import type { Snippet } from 'svelte'
  import { item } from '@shared/lists'
  import { say, t } from '@shared/messages'
  import { REGISTER_LIMITS } from '@shared/model/group'
  import { someOf } from '@shared/model/player'
  import { Refusal } from '@shared/model/result'
  import Problem from '../../ui/Problem.svelte'
  import { transfers } from '../transfer/transfers.svelte'
  import type { Draft } from './draft.svelte'
  import Preview from './Preview.svelte'

  /** `children` go above the register. */
  const { draft, children }: { draft: Draft; children?: Snippet } = $props()
  const { register, namesakes } = $derived(draft)
  const leftOut = $derived(draft.pupils.flatMap(({ name, isLeftOut }) => (isLeftOut ? name : [])))
  let summary = $state<HTMLElement>()
  let chooser = $state<HTMLInputElement>()
  let problem = $state.raw<{ message: string }>()
  let sheets = $state.raw<{ name: string; text: string }[]>([])

  async function open([file]: File[]) {
    problem = undefined
    try {
      const { sheetsOf } = await import('./registerFile')
      if (!file) return
      sheets = await sheetsOf(file)
      draft.text = item(sheets, 0).text
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      problem = { message: say(error.reason) }
    }
  }

  $effect(() => {
    transfers.dropHandler = { hint: t('register.open'), take: open }
    return () => (transfers.dropHandler = null)
  })

  /** Fixing the duplicate names removes the pressed button, so the focus moves to the summary. */
  function settle(change: () => void) {
    change()
    summary?.focus()
  }
</script>

<div class="halves">
  <div class="half">
    {@render children?.()}
    <label class="field paste">
      <span>{t('register.paste')}</span>
      <textarea
        dir="auto"
        wrap="off"
        bind:value={draft.text}
        oninput={() => ([problem, sheets] = [undefined, []])}></textarea>
    </label>
    <button type="button" onclick={() => chooser?.click()}>{t('register.open')}</button>
    <input
      hidden
      type="file"
      accept=".csv,.tsv,.txt,.xlsx"
      bind:this={chooser}
      onchange={({ currentTarget }) => {
        void open([...(currentTarget.files ?? [])])
        currentTarget.value = ''
      }}
    />
    {#if sheets.length > 1}
      <label class="field">
        <span>{t('register.sheet')}</span>
        <select bind:value={draft.text}>
          {#each sheets as { name, text } (name)}<option value={text}>{name}</option>{/each}
        </select>
      </label>
    {/if}
    <Problem {problem} />
  </div>

  <div class="half">
    <div role="status" tabindex="-1" bind:this={summary}>
      {#if !register}
        <p class="problem">{t('register.tooLong', REGISTER_LIMITS)}</p>
      {:else if draft.text.trim() === ''}
        <p class="soft">{t('register.hint')}</p>
      {:else}
        <h3>{t('register.count', { count: draft.names.length })}</h3>
        {#if leftOut.length > 0}
          <p class="soft clip">{t('register.skipped', someOf(leftOut))}</p>
        {/if}
        {#if namesakes.length > 0}
          <p class="problem">
            {t('register.namesakes', someOf(namesakes.map(({ name }) => name)))}
          </p>
        {/if}
      {/if}
    </div>
    {#if namesakes.length > 0}
      <div class="row">
        <button type="button" onclick={() => settle(() => draft.numberNamesakes())}>
          {t('register.number')}
        </button>
        {#if namesakes.some(draft.isTaken)}
          <button type="button" onclick={() => settle(() => draft.leaveOutTaken())}>
            {t('register.leaveOutTaken')}
          </button>
        {/if}
      </div>
    {/if}
    {#if draft.rows.length > 0}<Preview {draft} />{/if}
  </div>
</div>

<style>
  .halves {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-m) var(--space-l);
  }

  /* Its height is fixed, so that the dialog keeps still while names are typed. */
  .half {
    display: flex;
    flex: 1 1 11rem;
    flex-direction: column;
    gap: var(--space-s);
    min-width: 0;
    height: clamp(20rem, 100vh - 14rem, 36rem);

    &:last-child {
      flex: 5 1 24rem;
    }
  }

  .paste {
    flex: 1;
    grid-template-rows: auto 1fr;
  }

  textarea {
    resize: none;
  }

  .problem {
    font-size: var(--text-s);
  }
</style>
