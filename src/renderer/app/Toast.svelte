<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import IconButton from '../ui/IconButton.svelte'
  import { focused } from '../ui/focus'
  import { navigation } from '../state/navigation.svelte'
  import { toasts } from '../state/toasts.svelte'

  const toast = $derived(toasts.current)

  function close(action?: () => unknown) {
    toasts.dismiss()
    action?.()
    document.querySelector('main')?.focus()
  }

  // Changing screen dismisses a toast. An offer to undo stays, unless it would cover a game or its scores.
  $effect(() => {
    const { screen } = navigation.route
    if (['game', 'review', 'demo'].includes(screen) || !untrack(() => toast?.undo)) toasts.dismiss()
  })
</script>

<aside aria-label={t('app.messages')} aria-live="polite">
  {#if toast}
    <div class="card">
      {#key toast}<p class={{ problem: toast.isProblem }}>{toast.text()}</p>{/key}
      {#if toast.undo}
        {#key toast}
          <button class="primary" onclick={() => close(toast.undo)} {@attach focused}>
            {t('app.undo')}
          </button>
        {/key}
      {/if}
      <IconButton icon={X} label={t('app.dismissMessage')} onclick={() => close()} />
    </div>
  {/if}
</aside>

<style>
  div {
    position: fixed;
    z-index: 10;
    inset-block-end: 1rem;
    inset-inline-start: 1rem;
    display: flex;
    align-items: center;
    gap: var(--space-m);
    max-width: min(26rem, 100vw - 2rem);
    padding-block: var(--space-s);
    padding-inline: var(--space-l) var(--space-s);
    border: 0.12rem solid var(--ink);
    box-shadow: 0 0.3rem 1rem #0004;
  }
</style>
