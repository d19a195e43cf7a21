<script lang="ts">
  import Chart from '@lucide/svelte/icons/chart-spline'
  import Again from '@lucide/svelte/icons/rotate-cw'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { t } from '@shared/messages'
  import type { Game } from '@shared/model/game'
  import { navigation } from '../../state/navigation.svelte'
  import Token from '../../ui/Token.svelte'
  import FocusHolder from '../FocusHolder.svelte'
  import { backToKnockout, rematch } from '../starting'

  const { game, knockoutId, canPress }: { game: Game; knockoutId?: string; canPress: boolean } =
    $props()
</script>

<!-- This line takes the focus, so that one Space too many does not start another game. -->
<FocusHolder text={t('table.gameOver')} />
{#if knockoutId}
  <button
    class="primary big"
    aria-disabled={!canPress}
    onclick={() => canPress && backToKnockout(game, knockoutId)}
  >
    <Trophy />{t('knockout.back')}
  </button>
{:else}
  <button class="primary big" aria-disabled={!canPress} onclick={() => canPress && rematch(game)}>
    <Again />{t('ending.playAgain')}
  </button>
  <button class="other" aria-disabled={!canPress} onclick={() => canPress && navigation.go('play')}>
    <span class="heads">
      <Token of={{ token: 'fox' }} size="1.5em" /><Token of={{ token: 'frog' }} size="1.5em" />
    </span>
    {t('table.newGame')}
  </button>
{/if}
<button
  class="other"
  aria-disabled={!canPress}
  onclick={() => canPress && navigation.go('review', game.id)}
>
  <Chart />{t('table.review')}
</button>

<style>
  button {
    white-space: nowrap;
  }
  button.big {
    min-height: 2.4em;
  }
  .other {
    min-height: 2.9em;
    border-radius: var(--em-l);
    font-size: var(--text-larger);
  }
  .heads {
    display: flex;
  }
  .heads > :global(:last-child) {
    margin-inline-start: calc(-1 * var(--em-s));
  }
</style>
