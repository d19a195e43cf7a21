<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { OutputCheck } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import Listing from './Listing.svelte'
  import Panes from './Panes.svelte'
  import Report from './Report.svelte'
  import { checkerState } from './state.svelte'
  import { isBareList } from './text'

  /** An output beside its report. */
  interface Props {
    /** Undefined while it is being checked. */
    result: Result<OutputCheck> | undefined
    /** Stays on show meanwhile, so that the lines keep their place. */
    latest: OutputCheck | undefined
    title: string
    /** Buttons beside the title. */
    children?: Snippet
  }
  const { result, latest, title, children }: Props = $props()

  let panes = $state<Panes>()
  let listing = $state<Listing>()
</script>

<Panes hasReport bind:this={panes}>
  {#snippet output()}
    <div class="row spread">
      <h2><bdi>{title}</bdi></h2>
      <div class="row">{@render children?.()}</div>
    </div>
    {#if latest}
      {const isRead = $derived(
        !isBareList(latest, checkerState.choice.kind) && !latest.logic.otherGame,
      )}
      <Listing
        text={latest.text}
        {...isRead && { legend: latest.legend, findings: latest.logic }}
        bind:this={listing}
      />
    {/if}
  {/snippet}
  {#snippet report()}
    <Report {result} onshow={(line) => listing?.show(line)} onchange={() => panes?.toReport()} />
  {/snippet}
</Panes>
