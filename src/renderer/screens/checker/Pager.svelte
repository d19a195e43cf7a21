<script lang="ts">
  import { t } from '@shared/messages'

  interface Props {
    label: string
    total: number
    size: number
    /** From 0. */
    page: number
  }
  let { label, total, size, page = $bindable() }: Props = $props()

  const pages = $derived(Math.ceil(total / size))
</script>

{#if pages > 1}
  <div class="row" role="group" aria-label={label}>
    <button disabled={page === 0} onclick={() => page--}>{t('checker.previous')}</button>
    <span class="soft" aria-live="polite">
      {t('checker.page', {
        first: page * size + 1,
        last: Math.min(total, (page + 1) * size),
        total,
      })}
    </span>
    <button disabled={page === pages - 1} onclick={() => page++}>{t('checker.next')}</button>
  </div>
{/if}

<style>
  div {
    justify-content: center;
  }
</style>
