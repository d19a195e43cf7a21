<script lang="ts">
  import { t } from '@shared/messages'
  import type { SheetRequest } from '@shared/model/print'
  import { SHEETS } from './sheets'

  const { request }: { request: SheetRequest } = $props()
  const { sheet, ...given } = $derived(request)
  const label = $derived(t('print.preview', { sheet: t(`print.sheet.${sheet}`) }))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div class="preview" role="img" aria-label={label} tabindex="0">
  {#key `${sheet} ${given.kind}`}
    {#await SHEETS[sheet](given) then { default: Sheet }}
      <div class="pages" inert><Sheet {...given} /></div>
    {/await}
  {/key}
</div>

<style>
  .preview {
    padding: var(--space-m);
    overflow: auto;
    border-radius: var(--radius-l);
    background: var(--well);
  }

  .pages {
    display: grid;
    gap: var(--space-xl);
    zoom: 0.42;
  }

  .pages > :global(.sheet-page) {
    padding: var(--space-3xl);
    box-shadow: 0 0.2rem 0.8rem #0004;
  }

  @container app (width < 52rem) {
    .pages {
      zoom: 0.24;
    }
  }
</style>
