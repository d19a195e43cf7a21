<script lang="ts">
  /** A presenter's clicker sends Page Down and Page Up, which work even while a field has the focus. */
  const { onforward, onback }: { onforward: () => void; onback: () => void } = $props()

  function onkeydown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, altKey } = event
    if (key !== 'PageDown' && key !== 'PageUp') return
    if (ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return
    event.preventDefault()
    if (event.repeat) return
    if (key === 'PageDown') onforward()
    else onback()
  }
</script>

<svelte:window {onkeydown} />
