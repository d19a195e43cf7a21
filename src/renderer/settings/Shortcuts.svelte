<script lang="ts">
  import Dialog from '../ui/Dialog.svelte'

  const { onclose }: { onclose: () => void } = $props()

  const GROUPS = {
    Playing: {
      Space: 'Roll, or finish the animation',
      O: 'Call odd',
      E: 'Call even',
      R: 'Roll out my turn (Esc stops it)',
      U: 'Undo an entry of real dice',
    },
    Reviewing: {
      '← →': 'One throw back or on',
      'Page Up, Page Down': 'One turn back or on',
      'Home, End': 'The start or the end',
      Space: 'Replay or pause',
    },
    Anywhere: { M: 'Sound on or off', '?': 'This list', Esc: 'Close a dialog' },
  }
</script>

<Dialog title="Keyboard shortcuts" {onclose}>
  {#each Object.entries(GROUPS) as [title, keys] (title)}
    <h3>{title}</h3>
    <dl>
      {#each Object.entries(keys) as [key, action] (key)}<dt><kbd>{key}</kbd></dt>
        <dd>{action}</dd>{/each}
    </dl>
  {/each}
  <p class="soft">The menu bar lists the shortcuts for moving between screens.</p>
</Dialog>

<style>
  dl {
    display: grid;
    grid-template-columns: 11rem 1fr;
    gap: 0.25rem;
  }
</style>
