<script lang="ts">
  import Square from '@lucide/svelte/icons/square'
  import Undo from '@lucide/svelte/icons/undo-2'
  import { onDestroy, untrack } from 'svelte'
  import { isClassic } from '@shared/games'
  import { t } from '@shared/messages'
  import type { OpenGame } from '@shared/model/frames'
  import type { Bests } from '@shared/model/records'
  import Marks from '../games/Marks.svelte'
  import type { Touches } from '../games/view'
  import { viewOf } from '../games/views'
  import { bridge, orToast } from '../state/bridge'
  import { dotList } from '../state/format'
  import { navigation } from '../state/navigation.svelte'
  import { query } from '../state/query.svelte'
  import { saved } from '../state/saved.svelte'
  import { toasts } from '../state/toasts.svelte'
  import Caption from '../ui/Caption.svelte'
  import ReadAloud from '../ui/ReadAloud.svelte'
  import RunningScore from '../ui/RunningScore.svelte'
  import { prepareSound } from '../ui/sound'
  import { voice } from '../ui/voice.svelte'
  import ChanceStrip from './ChanceStrip.svelte'
  import Controls from './Controls.svelte'
  import Ending from './ending/Ending.svelte'
  import { endingAnnouncement, endingNarration } from './ending/narration'
  import NewArrival from './ending/NewArrival.svelte'
  import WhatNext from './ending/WhatNext.svelte'
  import { LiveGame } from './liveGame.svelte'
  import { realClock } from './playback.svelte'
  import { repeatTapGuard, pressesFor } from './presses'
  import { readAloud } from './readAloud.svelte'
  import { playbackOf } from './realPlayback'
  import Stage from './Stage.svelte'
  import TableMenu from './TableMenu.svelte'
  import { ThrowEntry } from './throwEntry.svelte'

  const props: { opened: OpenGame } = $props()
  const opened = untrack(() => props.opened)
  const { game, knockoutId } = opened
  const view = viewOf(game.kind)

  const playback = playbackOf(opened)
  const live = new LiveGame(playback, {
    bridge,
    clock: realClock,
    showProblem: (message) => toasts.problem(message),
  })
  const entry = new ThrowEntry(live)
  const { onkeydown, onclick, onmousedown, press } = pressesFor(live, playback, entry)
  const onclickcapture = repeatTapGuard(playback)
  const { scene } = $derived(playback)
  if (opened.hasOpenSum) live.askAgain()

  const touches: Touches = $derived({
    throwDice: live.rolls ? (event) => press({ type: 'roll' }, event) : undefined,
    takeStep: (step) => playback.takeStep(step),
    answer: (number) => playback.answer(number),
  })

  let bests = $state.raw<(Bests | undefined)[]>([])
  if (isClassic(game)) {
    const records = game.seats.map((playerId) =>
      orToast(bridge.personalBests({ playerId, kind: game.kind })),
    )
    void Promise.all(records).then((found) => (bests = found))
  }

  const isOver = $derived(scene.frame.winners !== null)
  /** An old game's ending has no medals, and nothing new for the meadow. */
  const wasOver = untrack(() => isOver)
  const ending = query(() => (isOver ? bridge.ending({ gameId: game.id }) : undefined))
  const news = $derived(
    ending.value && wasOver
      ? { ...ending.value, arrival: undefined, newMedals: game.seats.map(() => []) }
      : ending.value,
  )
  const arrival = $derived(news?.arrival)

  requestIdleCallback(prepareSound)
  readAloud(playback, () => news)
  $effect(() => (navigation.dialog || voice.isSpeaking ? undefined : live.planAutomaticMove()))
  onDestroy(() => live.close())
</script>

<svelte:window {onkeydown} {onclick} {onmousedown} {onclickcapture} />

{#snippet picture()}
  <div class="finale">
    <div class="news">
      <RunningScore players={scene.players} />{#if arrival}<NewArrival {arrival} />{/if}
    </div>
    <div><Ending {scene} ending={news} /></div>
  </div>
{/snippet}

<Caption text={dotList(t(`${game.kind}.title`), view.caption(scene))} />
<div class="table fills-window">
  <h1 class="unseen">{t(`${game.kind}.title`)}</h1>
  <!-- Separate from the table's status, which would repeat the result when this arrives. -->
  <p class="unseen" aria-live="polite" aria-atomic="true">
    {#if isOver && news}{endingAnnouncement(scene, news)}{/if}
  </p>
  <Stage
    {playback}
    {touches}
    cheers={view.cheers(scene, bests)}
    finale={isOver ? { narration: endingNarration(scene, ending.value), picture } : undefined}
  >
    {#snippet aside()}<ReadAloud />{/snippet}
    {#snippet start()}
      {#if game.dice === 'real'}
        <button
          class="tool"
          data-once
          disabled={!entry.canUndo}
          aria-label={t('table.undoEntry')}
          onclick={() => entry.undo()}
        >
          <Undo /><span>{t('table.undoEntry')}</span>
        </button>
      {:else if live.isRollingOut}
        <button
          class="tool"
          aria-label={t('table.stopRolling')}
          onclick={() => live.stopRollingOut()}
        >
          <Square /><span>{t('table.stopRolling')}</span>
        </button>
      {/if}
    {/snippet}
    {#if isOver}<WhatNext {game} {knockoutId} canPress={live.canPress} />{:else}<Controls
        {live}
        {playback}
        {entry}
        {press}
      />{/if}
    {#snippet end()}{#if isOver}<span class="marks"><Marks gameId={game.id} /></span>{/if}<TableMenu
        {live}
        {game}
        {knockoutId}
      />{/snippet}
    {#snippet footer()}{#if saved.settings.showChances && !isOver}<ChanceStrip
          {scene}
        />{/if}{/snippet}
  </Stage>
</div>

<style>
  .table {
    height: 100%;
    min-height: 22rem;
  }
  .finale {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100%;
  }
  .news {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--em-l);
    margin-block: var(--em-s) calc(-1 * var(--em-l));
  }
  .marks {
    display: flex;
    border-radius: var(--radius-pill);
    background: var(--card);
    font-size: var(--text-m);
  }
  .tool {
    padding-inline: var(--space-m);
    font-size: var(--text-m);
    white-space: nowrap;
  }

  @container field (width < 66rem) {
    .tool span {
      display: none;
    }
  }
</style>
