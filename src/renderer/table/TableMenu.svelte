<script lang="ts">
  import More from '@lucide/svelte/icons/ellipsis'
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Keyboard from '@lucide/svelte/icons/keyboard'
  import Trophy from '@lucide/svelte/icons/trophy'
  import { t } from '@shared/messages'
  import type { Game } from '@shared/model/game'
  import { PACES } from '@shared/model/settings'
  import { viewOf } from '../games/views'
  import { navigation } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import Choice from '../ui/Choice.svelte'
  import type { LiveGame } from './liveGame.svelte'
  import { backToKnockout } from './starting'

  const { live, game, knockoutId }: { live: LiveGame; game: Game; knockoutId?: string } = $props()
  const { settings } = $derived(saved)
  const id = $props.id()
  const canRollOut = $derived(live.rolls && live.canPress)
</script>

<button class="icon" popovertarget={id} aria-label={t('table.more')} title={t('table.more')}>
  <More />
</button>

<div class="card" {id} popover>
  <div class="stack">
    <p class="soft">{viewOf(game.kind).describeRules(game.rules)}</p>
    <Choice
      legend={t('table.pace')}
      options={PACES.map((pace) => [pace, t(`pace.${pace}`)] as const)}
      bind:value={() => settings.pace, (pace) => saved.change({ pace })}
    />
    <label class="check">
      <input
        type="checkbox"
        bind:checked={() => settings.showChances, (showChances) => saved.change({ showChances })}
      />
      {t('table.showChances')}
    </label>
    <div class="row">
      {#if game.dice === 'app'}
        <button
          popovertarget={id}
          popovertargetaction="hide"
          disabled={!canRollOut}
          onclick={() => live.rollOut()}
        >
          <FastForward />{t('table.rollOut')}
        </button>
      {/if}
      <button
        popovertarget={id}
        popovertargetaction="hide"
        onclick={() => (navigation.dialog = 'shortcuts')}
      >
        <Keyboard />{t('table.keys')}
      </button>
      {#if knockoutId}
        <button onclick={() => backToKnockout(game, knockoutId)}>
          <Trophy />{t('knockout.back')}
        </button>
      {/if}
    </div>
  </div>
</div>

<style>
  .icon {
    border-radius: 50%;
    font-size: var(--text-m);
  }

  [popover] {
    inset-block: auto 5rem;
    inset-inline: auto 0.8rem;
    max-width: min(26rem, 100vw - 1.6rem);
    max-height: calc(100vh - 5.5rem);
    border-color: var(--line);
    color: inherit;
    font-size: var(--text-m);
  }
</style>
