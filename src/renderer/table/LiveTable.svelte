<script lang="ts">
  import FastForward from '@lucide/svelte/icons/fast-forward'
  import Square from '@lucide/svelte/icons/square'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { onDestroy, untrack } from 'svelte'
  import type { OpenGame } from '@shared/frames'
  import { t } from '@shared/messages'
  import type { Bests } from '@shared/records'
  import { isClassic } from '@shared/games'
  import { viewOf } from '../games/views'
  import { bridge, orTell } from '../state/bridge'
  import { isInside } from '../state/keys'
  import { navigation } from '../state/navigation.svelte'
  import { toasts } from '../state/toasts.svelte'
  import Caption from '../ui/Caption.svelte'
  import ChanceBar from './ChanceBar.svelte'
  import { realClock } from './clock'
  import Confetti from './Confetti.svelte'
  import Controls from './Controls.svelte'
  import { LiveGame } from './liveGame.svelte'
  import { playbackOf } from './onThisPage'
  import PaceSelect from './PaceSelect.svelte'
  import Stage from './Stage.svelte'
  import { ThrowEntry } from './throwEntry.svelte'

  const { opened }: { opened: OpenGame } = $props()

  const playback = playbackOf(untrack(() => opened))
  const live = new LiveGame(playback, {
    bridge,
    clock: realClock,
    tellProblem: (message) => toasts.problem(message),
  })
  const entry = new ThrowEntry(live)
  const { game } = playback
  const view = viewOf(game.kind)
  const { scene } = $derived(playback)

  let bests = $state.raw<(Bests | undefined)[]>([])
  if (isClassic(game)) {
    const records = game.seats.map((playerId) =>
      orTell(bridge.personalBests({ playerId, kind: game.kind })),
    )
    void Promise.all(records).then((found) => (bests = found))
  }

  $effect(() => (navigation.dialog ? undefined : live.planAutomaticMove()))
  onDestroy(() => live.close())

  /** A click leaves the focus where it was, so that Space still rolls and digits still arrive. */
  function onmousedown(event: MouseEvent) {
    if (isInside(event, 'button, .table') && !isInside(event, 'dialog, input, select'))
      event.preventDefault()
  }
</script>

<svelte:window
  onclick={(event) => isInside(event, 'button, a, select, input') || playback.hurry()}
  {onmousedown}
/>

<Caption text="{t(`${game.kind}.title`)} · {view.caption(scene)}" />
<div class={['table', { withSide: view.Scorecard }]}>
  <h1 class="unseen">{t(`${game.kind}.title`)}</h1>
  <div class="field-of-play">
    <Stage {playback} cheers={view.cheers(scene, bests)}>
      <Controls {live} {playback} {entry} />
      {#if scene.frame.winners && scene.tempo > 0}<Confetti />{/if}
    </Stage>
  </div>

  <div class="row tools">
    {#if game.dice === 'real'}
      <button data-once disabled={!entry.canUndo} onclick={() => entry.undo()}>
        <Undo />
        {t('table.undoEntry')}
      </button>
    {:else if live.isRollingOut}
      <button onclick={({ detail }) => detail < 2 && live.stopRollingOut()}>
        <Square />
        {t('table.stopRolling')}
      </button>
    {:else}
      {const canRollOut = $derived(
        live.isReady && !live.isComputersMove && live.prompt?.type === 'throw',
      )}
      <button
        aria-disabled={!canRollOut}
        onclick={({ detail }) => canRollOut && detail < 2 && live.rollOut()}
      >
        <FastForward />
        {t('table.rollOut')}
      </button>
    {/if}
    <PaceSelect />
    {#if !isClassic(game)}<span class="tag" title={view.describeRules(game.rules)}>
        {t('common.houseRules')}
      </span>{/if}
    {#if !view.Scorecard}<ChanceBar {scene} inLine />{/if}
  </div>

  {#if view.Scorecard}
    <div class="side">
      <view.Scorecard {scene} />
      <ChanceBar {scene} />
      {#if view.Log}<div class="room">
          <section class="card log"><view.Log {scene} /></section>
        </div>{/if}
    </div>
  {/if}
</div>

<style>
  .table {
    display: grid;
    grid-template: minmax(clamp(18rem, 100cqh - 4.2rem, 23rem), 1fr) auto / minmax(0, 1fr);
    gap: 0.6rem 1rem;
    height: 100%;
  }

  .withSide {
    grid-template-columns: minmax(0, 1fr) clamp(14.5rem, 26%, 24rem);
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 2 / 3;
    gap: 0.6rem;
    min-height: 0;
  }

  .room {
    container-type: size;
    flex: 1;
  }

  .log {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  @container (height < 5.5rem) {
    .log {
      display: none;
    }
  }

  @container app (width < 38rem) {
    .withSide {
      grid-template: max(21rem, 80cqh) auto auto / minmax(0, 1fr);
      height: auto;
    }

    .side {
      grid-area: auto;
    }
  }
</style>
