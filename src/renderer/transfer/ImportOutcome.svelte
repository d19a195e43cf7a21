<script lang="ts">
  import type { Result } from '@shared/result'
  import type { ImportReport } from '@shared/transfer'
  import { bridge } from '../state/bridge'
  import { markedName, saved } from '../state/saved.svelte'
  import { count, dateAndTime, list } from '../state/format'
  import Dialog from '../ui/Dialog.svelte'
  import { focused } from '../ui/focus'

  const { outcome, onclose }: { outcome: Result<ImportReport>; onclose: () => void } = $props()

  /** By newcomer, what came of the offer to merge. */
  const merges = $state<Record<string, string>>({})

  function linesOf({ added, continued, skipped, conflicts, playersAdded }: ImportReport): string[] {
    const which = conflicts.examples.map(
      ({ place, startedAt }) => `game ${place} (${dateAndTime(startedAt)})`,
    )
    if (conflicts.count > which.length) which.push('more')
    return [
      `${count(added, 'game')} added.`,
      continued &&
        `${count(continued, 'game')} had gone further, and replaced the start that was here.`,
      skipped && `${count(skipped, 'game')} skipped: already here.`,
      conflicts.count &&
        `${count(conflicts.count, 'game')} kept out, for disagreeing with what is saved here: ${list(which)}.`,
      playersAdded && `${count(playersAdded, 'player')} added.`,
    ].filter((line) => typeof line === 'string')
  }

  async function merge(playerId: string, intoId: string) {
    const result = await bridge.mergePlayers({ playerId, intoId })
    merges[playerId] = result.ok ? `Merged into ${result.value.name}.` : result.message
  }
</script>

<Dialog
  title={outcome.ok ? `Imported ${outcome.value.fileName}` : 'Nothing was imported'}
  {onclose}
>
  {#if outcome.ok}
    <ul>
      {#each linesOf(outcome.value) as line (line)}<li>{line}</li>{/each}
    </ul>
    {#each outcome.value.renamed as { playerId, namesakeId } (playerId)}
      {const namesake = $derived(saved.participant(namesakeId))}
      {const newcomer = $derived(saved.participant(playerId))}
      <div class="row" aria-live="polite">
        {#if merges[playerId]}
          <p>{merges[playerId]}</p>
        {:else}
          <p>
            The name {namesake.name} was taken, so the newcomer is {markedName(newcomer)}. The same
            person?
          </p>
          <button data-once onclick={() => merge(playerId, namesakeId)}>
            Merge into {markedName(namesake)}
          </button>
        {/if}
      </div>
    {/each}
  {:else}
    <p class="problem">{outcome.message}</p>
  {/if}
  {#snippet actions()}<button class="primary" onclick={onclose} {@attach focused}>
      Done
    </button>{/snippet}
</Dialog>
