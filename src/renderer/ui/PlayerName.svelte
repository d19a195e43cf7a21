<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import { t } from '@shared/messages'
  import type { Participant } from '../state/seating'

  const { of: player }: { of: Participant } = $props()
</script>

<span class="name" title={player.name}>
  {#if player.label && player.label !== player.name}
    <bdi class="clip" aria-hidden="true">{player.label}</bdi><span class="unseen">
      {player.name}
    </span>
  {:else}<bdi class="clip">{player.name}</bdi>{/if}
  {#if player.computer}<Bot /><span class="unseen">{t('ui.computerMark')}</span>{/if}
</span>

<style>
  .name {
    position: relative;
    display: inline-flex;
    align-items: center;
    gap: var(--em-2xs);
    min-width: 0;
    max-width: 100%;
  }
</style>
