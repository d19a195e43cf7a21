<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left'
  import { getAbortSignal } from 'svelte'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { checkKey, type Batch } from './batch.svelte'
  import Results from './Results.svelte'
  import { checkerState } from './state.svelte'
  import Submission from './Submission.svelte'

  const { batch }: { batch: Batch } = $props()

  const { asked } = $derived(checkerState)
  const isFresh = $derived(batch.checkedUnder === checkKey(asked))
  const showsGrid = $derived(batch.onlyFile === undefined && !batch.isOpen)

  $effect(() => {
    if (isFresh || !showsGrid) return
    const [key, signal] = [checkKey(asked), getAbortSignal()]
    const request = { ...asked, batchId: batch.id, relist: batch.checkedUnder === null }
    void checkerState
      .watch((taskId) => bridge.checkAgain(request, taskId), signal)
      .then((answer) => {
        if (signal.aborted) return
        batch.result = answer
        batch.checkedUnder = key
      })
  })
</script>

{#if batch.onlyFile !== undefined}
  <Submission {batch} index={0} name={batch.onlyFile} />
{:else if batch.isOpen && batch.visited}
  <Submission {batch} {...batch.visited}>
    <button onclick={() => batch.close()}><Back />{t('checker.back')}</button>
  </Submission>
{:else}
  <Results {batch} result={isFresh ? batch.result : undefined} />
{/if}
