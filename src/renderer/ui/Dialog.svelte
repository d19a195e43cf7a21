<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import IconButton from './IconButton.svelte'

  interface Props {
    title: string
    onclose: () => void
    wide?: boolean
    children: Snippet
    actions?: Snippet
  }
  const { title, onclose, wide = false, children, actions }: Props = $props()
  const id = $props.id()

  function modal(dialog: HTMLDialogElement) {
    const opener = document.activeElement
    dialog.showModal()
    // The browser starts at a group's first radio button, even if another is the chosen one.
    const first = dialog.querySelector<HTMLInputElement>('[type=radio]:focus')
    if (first) dialog.querySelector<HTMLElement>(`[name="${first.name}"]:checked`)?.focus()
    // The browser returns the focus when a dialog closes, but not when it is removed.
    return () => {
      const target = opener?.isConnected ? opener : document.querySelector('main')
      if (target instanceof HTMLElement) queueMicrotask(() => target.focus({ preventScroll: true }))
    }
  }
</script>

<dialog class={['card', { wide }]} aria-labelledby={id} {onclose} {@attach modal}>
  <div class="stack">
    <h2 {id}>{title}</h2>
    {@render children()}
    {#if actions}<div class="row actions">{@render actions()}</div>{/if}
  </div>
  <div class="close"><IconButton icon={X} label={t('ui.close')} onclick={onclose} /></div>
</dialog>

<style>
  dialog {
    width: 32rem;
    max-width: calc(100vw - 2rem);
    max-height: calc(100vh - 2rem);
    padding: var(--space-xl) var(--space-xl);
    color: inherit;
  }

  .wide {
    width: 52rem;
  }

  dialog::backdrop {
    background: #1d140c99;
  }

  h2 {
    padding-inline-end: var(--space-2xl);
    font-size: var(--text-3xl);
  }

  /* They stay in view while a long dialog scrolls. */
  .actions {
    position: sticky;
    inset-block-end: calc(-1 * var(--space-xl));
    margin-block: calc(-1 * var(--space-xs));
    padding-block: var(--space-xs);
    background: var(--card);
    justify-content: end;
  }

  .close {
    position: absolute;
    inset-block-start: 0.8rem;
    inset-inline-end: 0.8rem;
  }
</style>
