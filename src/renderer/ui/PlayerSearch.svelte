<script lang="ts">
  import { t } from '@shared/messages'
  import { saved } from '../state/saved.svelte'
  import { MOST_SHOWN } from '../state/search'

  interface Props {
    text: string
    shown: number
    found: number
  }
  let { text = $bindable(), shown, found }: Props = $props()
</script>

{#if saved.members.length > MOST_SHOWN / 2 || text}
  <search class="row card">
    <label class="row">
      <strong>{t('players.find')}</strong>
      <input type="search" autocomplete="off" dir="auto" bind:value={text} />
    </label>
    <p class="soft" role="status">
      {shown < found ? t('players.someFound', { shown, found }) : t('players.allFound', { found })}
    </p>
  </search>
{/if}

<style>
  search {
    padding-block: var(--space-s);
  }
</style>
