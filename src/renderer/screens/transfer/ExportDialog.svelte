<script lang="ts">
  import type { Request } from '@shared/bridge'
  import { t } from '@shared/messages'
  import { EXPORT_FORMATS, type ExportFormat } from '@shared/model/transfer'
  import Dialog from '../../ui/Dialog.svelte'
  import { transfers } from './transfers.svelte'

  interface Props {
    title: string
    /** What the export leaves out. */
    note?: string
    scope: Request<'exportFile'>
    onclose: () => void
  }
  const { title, note, scope, onclose }: Props = $props()

  function save(format: ExportFormat) {
    void transfers.export({ ...scope, format })
    onclose()
  }
</script>

<Dialog {title} {onclose}>
  {#if note}<p class="soft">{note}</p>{/if}
  {#each EXPORT_FORMATS as format (format)}
    <button class={{ primary: format === 'xlsx' }} onclick={() => save(format)}>
      {t(`transfer.${format}.name`)} <span class="soft">{t(`transfer.${format}.use`)}</span>
    </button>
  {/each}
</Dialog>

<style>
  .primary span {
    color: inherit;
  }

  button {
    flex-direction: column;
    align-items: start;
    gap: var(--space-3xs);
    padding-block: var(--space-s);
    font-size: var(--text-xl);
    text-align: start;
  }
</style>
