<script lang="ts">
  import Bot from '@lucide/svelte/icons/bot'
  import { t } from '@shared/messages'
  import type { Participant } from '../state/seating'

  const { of: player }: { of: Participant } = $props()
  const { name } = $derived(player)
  const label = $derived(player.label ?? name)

  let room = $state(0)
  let needed = $state(0)
  const isShortened = $derived(needed > room + 1)
</script>

<span class="name" title={name}>
  {#if label === name}<bdi class="clip">{name}</bdi>{:else}
    <!-- The whole name keeps its place even when unseen, to be measured and to be read aloud. -->
    <span class="room" bind:offsetWidth={room}>
      <bdi class={['whole', { isShortened }]} bind:offsetWidth={needed}>{name}</bdi>
      {#if isShortened}<span class="label" aria-hidden="true">
          <bdi class="clip">{label}</bdi>
        </span>{/if}
    </span>
  {/if}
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

  .room {
    position: relative;
    display: flex;
    overflow: hidden;
  }

  .whole {
    flex: none;
    white-space: nowrap;
  }

  .isShortened {
    opacity: 0;
  }

  .label {
    position: absolute;
    inset: 0;
    display: flex;
  }
</style>
