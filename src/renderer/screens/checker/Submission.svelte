<script lang="ts">
  import Back from '@lucide/svelte/icons/arrow-left'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import type { Batch } from './batch.svelte'
  import Listing from './Listing.svelte'
  import Panes from './Panes.svelte'
  import Report from './Report.svelte'
  import { checkerState } from './state.svelte'

  const { batch, index, name }: { batch: Batch; index: number; name: string } = $props()

  let panes = $state<Panes>()
  let listing = $state<Listing>()
  const answer = query(
    () => bridge.openChecked({ ...checkerState.choice.variant, batchId: batch.id, index }),
    { showsRefusal: true },
  )
  const { result } = $derived(answer)
  const opened = $derived(result?.ok ? result.value : undefined)
</script>

<div class="row">
  <button onclick={() => batch.close()} {@attach (back) => back.focus()}>
    <Back />{t('checker.back')}
  </button>
  <h2><bdi>{name}</bdi></h2>
</div>
<Panes hasReport bind:this={panes}>
  {#snippet output()}
    {#if opened}<Listing text={opened.text} checked={opened} bind:this={listing} />{/if}
  {/snippet}
  {#snippet report()}
    <Report
      {result}
      text={opened?.text ?? ''}
      onshow={(line) => listing?.show(line)}
      onswitch={() => panes?.toReport()}
    />
  {/snippet}
</Panes>

<style>
  .row {
    column-gap: var(--space-l);
  }
</style>
