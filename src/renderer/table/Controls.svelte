<script lang="ts">
  import { t } from '@shared/messages'
  import type { Move } from '@shared/model/game'
  import { sumLevelOf } from '@shared/model/player'
  import { viewOf } from '../games/views'
  import Face from '../ui/Face.svelte'
  import { focused } from '../ui/focus'
  import Token from '../ui/Token.svelte'
  import AddItUp from './AddItUp.svelte'
  import DiceEntry from './DiceEntry.svelte'
  import FocusHolder from './FocusHolder.svelte'
  import type { LiveGame } from './liveGame.svelte'
  import type { Playback } from './playback.svelte'
  import type { ThrowEntry } from './throwEntry.svelte'

  const {
    live,
    playback,
    entry,
    press,
  }: {
    live: LiveGame
    playback: Playback
    entry: ThrowEntry
    press: (move: Move, event?: MouseEvent) => void
  } = $props()
  const { prompt, player, canPress, isComputersMove } = $derived(live)
  const { game, attempt } = $derived(playback.scene)
  const { Guesses, Tray } = $derived(viewOf(game.kind))
</script>

<!-- After a sum the focus comes back to Roll before it can be pressed, and Orca would not say when it can. -->
<p class="unseen" aria-live="polite">
  {#if player && sumLevelOf(player) && live.rolls && canPress}{t('table.readyToRoll', player)}{/if}
</p>
{#if attempt}
  <AddItUp {playback} {attempt} typedAhead={live.typedAhead} />
{:else if prompt?.type === 'guess' && Guesses}
  {#if player && isComputersMove}<FocusHolder text={t('table.isPlaying', player)} />{/if}
  <Guesses
    {canPress}
    isComputers={isComputersMove}
    onguess={(guess, event) => press({ type: 'guess', guess }, event)}
  />
{:else if player && prompt?.type === 'throw' && game.dice === 'real'}
  <DiceEntry name={player.name} dice={prompt.dice} isDue={live.takesMoves} {entry} />
{:else if player}
  <button
    class={['big roll', { primary: !isComputersMove }]}
    aria-disabled={!canPress}
    aria-label={isComputersMove ? undefined : t('table.rollFor', player)}
    onclick={(event) => press({ type: 'roll' }, event)}
    {@attach focused}
  >
    <Token of={player} size="1.6em" />
    {#if isComputersMove}
      <span class="clip">{t('table.isPlaying', player)}</span>
    {:else}
      {t('table.roll')}
      {#if !Tray}<span class="die" aria-hidden="true"><Face face={3} size="1.25em" /></span>{/if}
    {/if}
  </button>
{/if}

<style>
  button.roll {
    gap: var(--em-s);
    min-width: 7.5em;
    min-height: 2.4em;
    padding-inline: var(--em-m) var(--em-l);
  }
  .die {
    rotate: -10deg;
  }
</style>
