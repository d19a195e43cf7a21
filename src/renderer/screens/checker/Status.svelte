<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import type { Result } from '@shared/model/result'
  import Banner from './Banner.svelte'

  /** Says that a check is under way, or why it was refused, and otherwise shows its verdict. */
  const { result, children }: { result: Result<unknown> | undefined; children: Snippet } = $props()
</script>

<div role="status">
  {#if !result}
    <Banner pose="ready"><p>{t('checker.checking')}</p></Banner>
  {:else if !result.ok}
    <Banner pose="think"><p class="problem">{result.message}</p></Banner>
  {:else}
    {@render children()}
  {/if}
</div>
