<script lang="ts">
  import Note from '@lucide/svelte/icons/notebook-pen'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import { query } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import NoteDialog from './NoteDialog.svelte'
  import StarButton from './StarButton.svelte'

  const { gameId, showsNote = false }: { gameId: string; showsNote?: boolean } = $props()
  // A game that has been deleted meanwhile simply has no buttons.
  const found = query(
    () => {
      void saved.gamesRevision
      return bridge.findGame({ gameId })
    },
    { showsRefusal: true },
  )
  let isWriting = $state(false)
</script>

{#if found.value}
  {const game = $derived(found.value)}
  <StarButton {game} />
  <IconButton
    icon={Note}
    label={t(game.note ? 'history.editNote' : 'history.addNote')}
    onclick={() => (isWriting = true)}
  />
  {#if showsNote && game.note}<p><q dir="auto">{game.note}</q></p>{/if}
  {#if isWriting}<NoteDialog {game} onclose={() => (isWriting = false)} />{/if}
{/if}

<style>
  p {
    flex-basis: 100%;
    order: 1;
    font-style: italic;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
