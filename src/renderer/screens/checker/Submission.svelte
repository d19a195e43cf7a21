<script lang="ts">
  import { getAbortSignal, untrack, type Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import type { OpenedFile } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import { bridge, runTask } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import type { Batch } from './batch.svelte'
  import Output from './Output.svelte'
  import Program from './program/Program.svelte'
  import { checkerState } from './state.svelte'

  interface Props {
    batch: Batch
    index: number
    name: string
    children?: Snippet
  }
  const { batch, index, name, children }: Props = $props()

  let saves = $state(0)
  const answer = query(
    () => (
      void saves,
      runTask(
        (taskId) => bridge.openChecked({ ...checkerState.asked, batchId: batch.id, index }, taskId),
        { signal: getAbortSignal() },
      )
    ),
    { showsRefusal: true },
  )
  const opened = $derived(answer.value)

  /** One part of the answer, or why the file could not be read. */
  function resultOf<Part>(
    partOf: (file: OpenedFile) => Part | undefined,
  ): Result<Part> | undefined {
    if (!answer.result?.ok) return answer.result
    const [part, { row }] = [partOf(answer.result.value), answer.result.value]
    return part
      ? { ok: true, value: part }
      : { ok: false, code: 'bad-file', message: 'problem' in row ? row.problem : '' }
  }

  $effect(() => {
    if (opened) untrack(() => batch.update(index, opened.row))
  })

  $effect(() => {
    if (!opened || batch.onlyFile === undefined) return
    const request = { batchId: batch.id, index, version: opened.version }
    void runTask((taskId) => bridge.awaitSave(request, taskId), { signal: getAbortSignal() }).then(
      ({ ok }) => ok && saves++,
    )
  })
</script>

{#snippet beside()}
  {#if children}{@render children()}{:else}<p class="soft">{t('checker.watched')}</p>{/if}
{/snippet}

{#if /\.pyw?$/i.test(name)}
  <Program
    result={resultOf(({ program }) => program)}
    latest={opened?.program}
    title={name}
    children={beside}
  />
{:else}
  <Output
    result={resultOf(({ output }) => output)}
    latest={opened?.output}
    title={name}
    children={beside}
  />
{/if}
