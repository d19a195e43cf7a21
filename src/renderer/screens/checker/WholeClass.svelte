<script lang="ts">
  import { getAbortSignal } from 'svelte'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import Empty from '../../ui/Empty.svelte'
  import { checkKey } from './batch.svelte'
  import Results from './Results.svelte'
  import { checkerState } from './state.svelte'
  import Submission from './Submission.svelte'

  const { batch } = $derived(checkerState)
  const { variant } = $derived(checkerState.choice)
  const result = $derived(batch?.checkedUnder === checkKey(variant) ? batch.result : undefined)

  $effect(() => {
    if (!batch || result) return
    const [stale, key] = [batch, checkKey(variant)]
    const signal = getAbortSignal()
    const request = { ...variant, batchId: stale.id, relist: stale.checkedUnder === null }
    void checkerState
      .watch((taskId) => bridge.checkAgain(request, taskId), signal)
      .then((answer) => {
        if (signal.aborted) return
        stale.result = answer
        stale.checkedUnder = key
      })
  })
</script>

{#snippet choosers(isFirst: boolean)}
  <button class={{ primary: isFirst }} onclick={() => checkerState.choose('folder')}>
    {t('checker.chooseFolder')}
  </button>
  <button onclick={() => checkerState.choose('files')}>{t('checker.chooseFiles')}</button>
{/snippet}

{#if !batch}
  <Empty token="owl" title={t('checker.classWelcome')}>
    <p>{t('checker.classDetail')}</p>
    <div class="row">{@render choosers(true)}</div>
  </Empty>
{:else if batch.isOpen && batch.visited}
  <Submission {batch} {...batch.visited} />
{:else}
  {#key batch}<Results {batch} {result}>{@render choosers(false)}</Results>{/key}
{/if}

<style>
  p {
    max-width: 34rem;
  }
</style>
