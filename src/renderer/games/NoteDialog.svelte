<script lang="ts">
  import { untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { GameListing } from '@shared/model/game'
  import { bridge } from '../state/bridge'
  import FormDialog from '../ui/FormDialog.svelte'

  const { game, onclose }: { game: GameListing; onclose: () => void } = $props()
  const gameId = untrack(() => game.id)
  let note = $state(untrack(() => game.note ?? ''))
</script>

<FormDialog
  title={t('history.note')}
  confirm={t('players.save')}
  submit={() => bridge.markGame({ gameId, note })}
  {onclose}
>
  <label class="field">
    <span>{t('history.notePrompt')}</span>
    <!-- No maxlength, which would cut a pasted note short without a word. -->
    <textarea rows="4" dir="auto" bind:value={note}></textarea>
  </label>
</FormDialog>

<style>
  textarea {
    font: inherit;
    resize: none;
  }
</style>
