<script lang="ts">
  import Book from '@lucide/svelte/icons/book-open'
  import { t } from '@shared/messages'
  import { chosen, VariantChoice } from '../games/variants.svelte'
  import { viewOf } from '../games/views'
  import { link, navigation, type Screen } from '../state/navigation.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import { gameOnShow } from './gameOnShow'

  const { onclose }: { onclose: () => void } = $props()

  /** The manual opens at the page about the screen on show. */
  const MANUAL_PAGES: Partial<Record<Screen, string>> = {
    game: 'playing',
    knockout: 'classes#run-a-knockout',
    history: 'history',
    review: 'history#watch-a-game-again',
    deleted: 'data#bring-back-something-you-deleted',
    players: 'players',
    player: 'players',
    lab: 'teaching',
    check: 'checking',
  }

  const choice = new VariantChoice()
  const view = $derived(viewOf(choice.kind))
  const isKnown = gameOnShow().then((game) => {
    const { kind, rules } = game ?? chosen.variant
    choice.kind = kind
    choice.rules = rules
  })
</script>

{#await isKnown then}
  <Dialog title={t('common.howToPlay')} wide {onclose}>
    <div class="row spread">
      <GameChoice bind:kind={choice.kind} hideLegend />
      <a
        class="button"
        href={link('help', MANUAL_PAGES[navigation.route.screen])}
        onclick={onclose}
      >
        <Book />{t('help.title')}
      </a>
    </div>
    <view.HowToPlay rules={choice.rules} />
  </Dialog>
{/await}
