<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { OutputCheck } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import type { Batch } from './batch.svelte'
  import Output from './Output.svelte'
  import { checkerState } from './state.svelte'

  interface Props {
    batch: Batch
    index: number
    name: string
    children?: Snippet
  }
  const { batch, index, name, children }: Props = $props()

  const answer = query(
    () => bridge.openChecked({ ...checkerState.asked, batchId: batch.id, index }),
    {
      showsRefusal: true,
    },
  )
  const result = $derived.by((): Result<OutputCheck> | undefined => {
    if (!answer.result?.ok) return answer.result
    const { row, output } = answer.result.value
    if (output) return { ok: true, value: output }
    return { ok: false, code: 'bad-file', message: row.verdict === 'unreadable' ? row.problem : '' }
  })

  $effect(() => {
    const row = answer.value?.row
    if (row) untrack(() => batch.update(index, row))
  })
</script>

<Output {result} latest={answer.value?.output ?? undefined} title={name} {children} />
