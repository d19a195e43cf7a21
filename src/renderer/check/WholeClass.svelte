<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import Empty from '../ui/Empty.svelte'
  import { checkKey } from './batch.svelte'
  import { desk } from './desk.svelte'
  import Results from './Results.svelte'
  import Submission from './Submission.svelte'

  const { batch } = $derived(desk)
  const { variant } = $derived(desk.choice)
  const result = $derived(batch?.checkedUnder === checkKey(variant) ? batch.result : undefined)

  $effect(() => {
    if (!batch || result) return
    const [stale, key] = [batch, checkKey(variant)]
    let isLatest = true
    const relist = stale.checkedUnder === null
    void bridge.checkAgain({ ...variant, batchId: stale.id, relist }).then((answer) => {
      if (!isLatest) return
      stale.result = answer
      stale.checkedUnder = key
    })
    return () => (isLatest = false)
  })
</script>

{#snippet choosers(isFirst: boolean)}
  <button class={{ primary: isFirst }} onclick={() => desk.choose('folder')}>
    {t('checker.chooseFolder')}
  </button>
  <button onclick={() => desk.choose('files')}>{t('checker.chooseFiles')}</button>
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
