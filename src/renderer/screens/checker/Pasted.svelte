<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import { t } from '@shared/messages'
  import { bridge, runTask } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import Output from './Output.svelte'
  import Program from './program/Program.svelte'
  import { checkerState } from './state.svelte'
  import { MOST_TO_EDIT } from './text'

  const { text, asked } = $derived(checkerState)
  const output = query(() => bridge.checkOutput({ ...asked, text }), { showsRefusal: true })
  const isSource = $derived(
    output.value?.logic.doubts.some(({ code }) => code === 'source') ?? false,
  )
  const program = query(
    () =>
      isSource && output.result
        ? runTask((taskId) => bridge.checkProgram({ ...asked, text }, taskId), {
            signal: getAbortSignal(),
          })
        : undefined,
    { showsRefusal: true },
  )
</script>

{#snippet edit()}
  {#if text.length <= MOST_TO_EDIT}
    <button onclick={() => checkerState.edit(text)}>{t('checker.edit')}</button>
  {/if}
{/snippet}

{#key text}
  {#if isSource}
    <Program
      result={program.result}
      latest={program.value}
      title={t('program.code')}
      children={edit}
    />
  {:else}
    <Output
      result={output.result}
      latest={output.value}
      title={t('checker.output')}
      children={edit}
    />
  {/if}
{/key}
