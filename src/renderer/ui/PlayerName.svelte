<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import { t } from '@shared/messages'
  import type { Participant } from '../state/saved.svelte'

  const { of: player }: { of: Participant } = $props()
</script>

<span class="name" title={player.name}>
  <bdi class="clip">{player.name}</bdi>
  {#if player.computer}<Bot /><span class="unseen">{t('ui.computerMark')}</span>{/if}
</span>

<style>
  .name {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    min-width: 0;
    max-width: 100%;
  }
</style>
