<script lang="ts">
  import type { Request } from '@shared/contract'
  import { EXPORT_FORMATS, type ExportFormat } from '@shared/transfer'
  import Dialog from '../ui/Dialog.svelte'
  import { transfers } from './transfers.svelte'

  const {
    title,
    scope,
    onclose,
  }: { title: string; scope: Request<'exportFile'>; onclose: () => void } = $props()

  const WORDS: Record<ExportFormat, [name: string, use: string]> = {
    mudlark: ['Mudlark file', 'To keep safe, or to import on another computer.'],
    csvGames: ['Spreadsheet of results', 'CSV, with one row for each player in each game.'],
    csvThrows: ['Spreadsheet of throws', 'CSV, with one row for each throw.'],
  }

  function save(format: ExportFormat) {
    void transfers.export({ ...scope, format })
    onclose()
  }
</script>

<Dialog {title} {onclose}>
  {#each EXPORT_FORMATS as format (format)}
    <button onclick={() => save(format)}>
      {WORDS[format][0]} <span class="soft">{WORDS[format][1]}</span>
    </button>
  {/each}
</Dialog>

<style>
  button {
    flex-direction: column;
    align-items: start;
    gap: 0.1rem;
    padding-block: 0.6rem;
    font-size: 1.15rem;
    text-align: left;
  }
</style>
