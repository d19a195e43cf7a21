<script lang="ts">
  import { t } from '@shared/messages'
  import { idsOf, type BinItem } from '@shared/model/bin'
  import { someOf } from '@shared/model/player'
  import type { Result } from '@shared/model/result'
  import type { ImportReport } from '@shared/model/transfer'
  import { bridge } from '../../state/bridge'
  import { counted, dateAndTime } from '../../state/format'
  import { groupName, markedName, saved } from '../../state/saved.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { focused } from '../../ui/focus'

  const { outcome, onclose }: { outcome: Result<ImportReport>; onclose: () => void } = $props()

  /** By player, what came of the offer to merge, or to undo a merge. */
  const merges = $state<Record<string, string>>({})
  /** What came of the offer to delete again. */
  let deletedAgain = $state('')

  function linesOf(report: ImportReport): string[] {
    const { added, continued, skipped, conflicts, playersAdded, groupIds } = report
    const into = saved.groups.filter(({ id }) => groupIds.includes(id)).map(groupName)
    const examples = conflicts.examples.map(({ place, startedAt }) =>
      t('transfer.conflict', { place, started: dateAndTime(startedAt) }),
    )
    if (conflicts.count > examples.length) examples.push(t('transfer.moreConflicts'))
    return [
      (added > 0 || playersAdded + report.broughtBack.length === 0) &&
        t('transfer.added', { count: added }),
      continued && t('transfer.continued', { count: continued }),
      report.marked && t('transfer.marked', { count: report.marked }),
      report.notesLeftOut && t('transfer.notesLeftOut', { count: report.notesLeftOut }),
      skipped && t('transfer.skipped', { count: skipped }),
      conflicts.count &&
        t('transfer.conflicts', { count: conflicts.count, examples: { allOf: examples } }),
      report.activitiesAdded && t('transfer.activitiesAdded', { count: report.activitiesAdded }),
      report.activityConflicts &&
        t('transfer.activityConflicts', { count: report.activityConflicts }),
      playersAdded && t('transfer.playersAdded', { count: playersAdded }),
      saved.hasSeveralGroups && into.length > 0 && t('classes.importedInto', someOf(into)),
    ].filter((line) => typeof line === 'string')
  }

  /** Names the classes and the first few players, and counts the rest. */
  function inWords(items: BinItem[]): string[] {
    const [groupIds, playerIds] = [idsOf(items, 'group'), idsOf(items, 'player')]
    const [games, activities] = [idsOf(items, 'game').length, idsOf(items, 'activity').length]
    const { names, more } = someOf(playerIds.map((id) => saved.participant(id).name))
    return [
      ...saved.groups.filter(({ id }) => groupIds.includes(id)).map(groupName),
      ...names.allOf,
      ...(games + activities + more > 0 ? counted({ games, activities, players: more }) : []),
    ]
  }

  async function deleteAgain(items: BinItem[]) {
    const result = await bridge.moveToBin({ items })
    deletedAgain = result.ok ? t('transfer.deletedAgain') : result.message
  }

  async function undoMerge(id: string, name: string) {
    const result = await bridge.bringBack({ items: [{ type: 'player', id }] })
    merges[id] = result.ok ? t('bin.broughtBack', { name }) : result.message
  }

  async function merge(playerId: string, intoId: string) {
    const result = await bridge.mergePlayers({ playerId, intoId })
    merges[playerId] = result.ok
      ? t('transfer.merged', { name: result.value.name })
      : result.message
  }
</script>

<Dialog
  title={outcome.ok
    ? t('transfer.imported', { fileName: outcome.value.fileName })
    : t('transfer.nothingImported')}
  {onclose}
>
  {#if outcome.ok}
    <ul>
      {#each linesOf(outcome.value) as line (line)}<li>{line}</li>{/each}
    </ul>
    {#if outcome.value.broughtBack.length > 0}
      {const items = $derived(outcome.value.broughtBack)}
      <div class="row" aria-live="polite">
        {#if deletedAgain}
          <p tabindex="-1" {@attach focused}>{deletedAgain}</p>
        {:else}
          <p>{t('transfer.broughtBack', { things: { allOf: inWords(items) } })}</p>
          <button data-once onclick={() => deleteAgain(items)}>{t('transfer.deleteAgain')}</button>
        {/if}
      </div>
    {/if}
    {#each outcome.value.merged as { playerId, name, intoId } (playerId)}
      <div class="row" aria-live="polite">
        {#if merges[playerId]}
          <p tabindex="-1" {@attach focused}>{merges[playerId]}</p>
        {:else}
          <p>{t('transfer.mergedHere', { name, into: saved.participant(intoId).name })}</p>
          <button data-once onclick={() => undoMerge(playerId, name)}>{t('bin.undoMerge')}</button>
        {/if}
      </div>
    {/each}
    {#each outcome.value.renamed as { playerId, namesakeId } (playerId)}
      {const namesake = $derived(saved.participant(namesakeId))}
      {const newcomer = $derived(saved.participant(playerId))}
      <div class="row" aria-live="polite">
        {#if merges[playerId]}
          <p tabindex="-1" {@attach focused}>{merges[playerId]}</p>
        {:else}
          <p>
            {t('transfer.nameTaken', { name: namesake.name, newName: markedName(newcomer) })}
          </p>
          <button data-once onclick={() => merge(playerId, namesakeId)}>
            {t('transfer.mergeInto', { name: markedName(namesake) })}
          </button>
        {/if}
      </div>
    {/each}
  {:else}
    <p class="problem">{outcome.message}</p>
  {/if}
  {#snippet actions()}<button class="primary" onclick={onclose} {@attach focused}>
      {t('common.done')}
    </button>{/snippet}
</Dialog>
