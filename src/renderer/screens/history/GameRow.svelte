<script lang="ts">
  import Note from '@lucide/svelte/icons/notebook-pen'
  import Select from '@lucide/svelte/icons/square-check'
  import Trash from '@lucide/svelte/icons/trash'
  import { t } from '@shared/messages'
  import type { HistoryGame } from '@shared/model/history'
  import GameSummary from '../../games/GameSummary.svelte'
  import StarButton from '../../games/StarButton.svelte'
  import { link } from '../../state/navigation.svelte'
  import Menu from '../../ui/Menu.svelte'

  interface Props {
    game: HistoryGame
    withDate: boolean
    ticked: Set<string>
    isSelecting: boolean
    onnote: () => void
    ondelete: () => void
  }
  const { game, withDate, ticked, isSelecting, onnote, ondelete }: Props = $props()
  const id = $props.id()

  const tick = (isTicked: boolean) => (isTicked ? ticked.add(game.id) : ticked.delete(game.id))
</script>

<GameSummary {game} {withDate} {id} href={link('review', game.id)}>
  {#if !game.winners}<a class="button primary" href={link('game', game.id)}>
      {t('history.continue')}
    </a>{/if}
  {#if isSelecting}
    <label>
      <input
        type="checkbox"
        aria-describedby={id}
        aria-label={t('history.select')}
        bind:checked={() => ticked.has(game.id), tick}
      />
    </label>
  {:else}
    <StarButton {game} describedBy={id} />
  {/if}
  <Menu describedBy={id} label={t('history.gameMenu')}>
    <button class="quiet" onclick={onnote}>
      <Note />{t(game.note ? 'history.editNote' : 'history.addNote')}
    </button>
    <button class="quiet" onclick={() => tick(true)}><Select />{t('history.select')}</button>
    <button class="quiet danger" data-once onclick={ondelete}>
      <Trash />{game.winners ? t('history.delete') : t('history.abandon')}
    </button>
  </Menu>
</GameSummary>

<style>
  label {
    display: grid;
    flex: none;
    place-items: center;
    width: 2.5rem;
    height: 2.5rem;
  }
</style>
