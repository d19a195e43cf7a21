<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import Dialog from '../../ui/Dialog.svelte'
  import ImportOutcome from './ImportOutcome.svelte'
  import { transfers } from './transfers.svelte'

  const { running, outcomes } = $derived(transfers)
  let isDragging = $state(false)

  $effect(() => {
    void transfers.importOpenedFiles()
    return bridge.onEvent((event) => {
      if (event.type === 'fileOpened') void transfers.importOpenedFiles()
    })
  })

  function ondragover(event: DragEvent) {
    isDragging = event.dataTransfer?.types.includes('Files') ?? false
    if (isDragging) event.preventDefault()
  }

  function ondrop(event: DragEvent) {
    isDragging = false
    const files = [...(event.dataTransfer?.files ?? [])]
    if (files.length > 0) event.preventDefault()
    transfers.drop(files)
  }
</script>

<svelte:window {ondragover} {ondrop} ondragleave={() => (isDragging = false)} />

{#if isDragging}<div class="drop">
    <span class="card">{transfers.dropHandler?.hint ?? t('transfer.drop')}</span>
  </div>{/if}

{#if running}
  {const { task, progress, cancel } = $derived(running)}
  <Dialog
    title={task === 'import' ? t('transfer.importing') : t('transfer.exporting')}
    onclose={cancel}
  >
    <progress aria-label={t('transfer.progress')} max={progress.total || 1} value={progress.done}
    ></progress>
    <p>
      {progress.total
        ? t('transfer.gamesDone', { done: progress.done, total: progress.total })
        : t('transfer.reading')}
    </p>
    {#snippet actions()}<button onclick={cancel}>{t('ui.cancel')}</button>{/snippet}
  </Dialog>
{:else if outcomes[0]}
  {#key outcomes[0]}
    <ImportOutcome outcome={outcomes[0]} onclose={() => (transfers.outcomes = outcomes.slice(1))} />
  {/key}
{/if}

<style>
  .drop {
    position: fixed;
    z-index: 20;
    inset: 0;
    display: grid;
    place-content: center;
    background: #1d140c99;
    font: 600 var(--text-3xl) var(--heading);
    pointer-events: none;
  }

  progress {
    width: 100%;
  }
</style>
