<script lang="ts">
  import Back from '@lucide/svelte/icons/chevron-left'
  import On from '@lucide/svelte/icons/chevron-right'
  import TurnBack from '@lucide/svelte/icons/chevron-first'
  import TurnOn from '@lucide/svelte/icons/chevron-last'
  import { onDestroy, untrack } from 'svelte'
  import type { OpenGame } from '@shared/frames'
  import { t } from '@shared/messages'
  import { isInside, shortcutOf } from '../state/keys'
  import { link } from '../state/navigation.svelte'
  import { saved } from '../state/saved.svelte'
  import { dateAndTime } from '../state/format'
  import { playbackOf } from '../table/onThisPage'
  import { rematch } from '../table/starting'
  import Stage from '../table/Stage.svelte'
  import ExportDialog from '../transfer/ExportDialog.svelte'
  import Caption from '../ui/Caption.svelte'
  import { focused } from '../ui/focus'
  import IconButton from '../ui/IconButton.svelte'
  import ChanceChart from './ChanceChart.svelte'
  import LuckCard from './LuckCard.svelte'
  import { placeInGame, throwFrames, turningPoints, turnsOf } from './story'
  import Story from './Story.svelte'
  import Transcript from './Transcript.svelte'

  const { opened, opensAt }: { opened: OpenGame; opensAt: number | null } = $props()

  const playback = playbackOf(untrack(() => opened))
  const { game, frames, last } = playback
  const turns = turnsOf(frames)
  const throws = throwFrames(frames)
  const swings = turningPoints(frames)
  const { at } = $derived(playback)
  // Playback opens at the end. Keeping that scene spares the story and the luck chart every step.
  const lastScene = playback.scene
  const ending = $derived({ ...lastScene, players: saved.seated(game.seats) })
  playback.jump(untrack(() => opensAt) ?? last)

  let isPlaying = $state(false)
  let dialog = $state<'transcript' | 'export' | null>(null)

  function seek(to: number) {
    isPlaying = false
    playback.jump(to)
  }

  const throwBack = () => seek(throws.findLast((frame) => frame.at < at)?.at ?? 0)
  const throwOn = () => seek(throws.find((frame) => frame.at > at)?.at ?? last)
  const turnBack = () => seek(turns.findLast(({ to }) => to < at)?.to ?? 0)
  const turnOn = () => seek(turns.find(({ to }) => to > at)?.to ?? last)

  function togglePlaying() {
    if (at === last) playback.jump(0)
    isPlaying = !isPlaying
  }

  const KEYS: Record<string, () => void> = {
    arrowleft: throwBack,
    arrowright: throwOn,
    pageup: turnBack,
    pagedown: turnOn,
    home: () => seek(0),
    end: () => seek(last),
    ' ': togglePlaying,
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcutOf(event, { repeats: event.key !== ' ' })
    const action = KEYS[key ?? '']
    if (!action || (key === ' ' && isInside(event, 'button'))) return
    event.preventDefault()
    action()
  }

  $effect(() => {
    if (at === last) isPlaying = false
    if (!isPlaying || playback.isMoving) return
    return playback.afterPause(at === 0 ? 400 : 900, () => void playback.advance())
  })
  onDestroy(() => seek(0))
</script>

<svelte:window {onkeydown} />

<Caption text="{t(`${game.kind}.title`)} · {dateAndTime(game.startedAt)}" />
<div class={['review', { crowded: game.seats.length > 3 }]}>
  <h1 class="unseen" tabindex="-1" {@attach focused}>
    {t('review.title', { game: t(`${game.kind}.title`) })}
  </h1>
  <div class="table"><Stage {playback} isSmall /></div>

  <section class="card timeline">
    <ChanceChart {playback} {turns} {swings} onseek={seek}>
      {#snippet tools()}
        <IconButton icon={TurnBack} label={t('review.previousTurn')} onclick={turnBack} />
        <IconButton icon={Back} label={t('review.previousThrow')} onclick={throwBack} />
        <button class="primary play" onclick={togglePlaying}>
          {isPlaying ? t('review.pause') : t('review.replay')}
        </button>
        <IconButton icon={On} label={t('review.nextThrow')} onclick={throwOn} />
        <IconButton icon={TurnOn} label={t('review.nextTurn')} onclick={turnOn} />
        <span class="soft place">{placeInGame(frames, at)}</span>
      {/snippet}
    </ChanceChart>
  </section>

  <div class="side">
    <div class="story">
      <Story {ending} {swings} onseek={seek} />
      {#if ending.frame.winners}<LuckCard {ending} />{/if}
    </div>
    <div class="row">
      <button onclick={() => (dialog = 'transcript')}>{t('review.transcript')}</button>
      <button onclick={() => (dialog = 'export')}>{t('common.export')}</button>
      {#if ending.frame.winners}
        <button class="primary" onclick={() => rematch(game)}>{t('table.rematch')}</button>
      {:else}
        <a class="button primary" href={link('game', game.id)}>{t('review.continue')}</a>
      {/if}
    </div>
  </div>
</div>

{#if dialog === 'transcript'}
  <Transcript {game} onclose={() => (dialog = null)} />
{:else if dialog === 'export'}
  <ExportDialog
    title={t('review.exportGame')}
    scope={{ gameId: game.id }}
    onclose={() => (dialog = null)}
  />
{/if}

<style>
  .review {
    display: grid;
    grid-template: minmax(15rem, 1.1fr) minmax(min-content, 1fr) / minmax(0, 1fr) clamp(
        18rem,
        27%,
        26rem
      );
    gap: 0.7rem 1rem;
    min-height: 100%;
  }

  .table {
    overflow: clip;
    border-radius: 1.7rem;
  }

  .crowded {
    grid-template-rows: minmax(20rem, 1.3fr) minmax(min-content, 1fr);
  }

  .timeline,
  .side,
  .story {
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
  }

  .side {
    grid-area: 1 / 2 / 3;
  }

  /* A long story scrolls by itself, and leaves the table and the chart their size. */
  .story {
    flex: 1;
    contain: size;
    padding-bottom: 0.2rem;
    overflow-y: auto;
  }

  .side .row > * {
    flex: 1;
    padding-inline: 0.5rem;
  }

  .play {
    width: 5rem;
  }

  .place {
    min-width: 10rem;
    text-align: center;
  }

  @container app (width < 62rem) {
    .review {
      grid-template-columns: minmax(0, 1fr);
      grid-template-rows: max(15rem, 44cqh) auto auto;
    }

    .crowded {
      grid-template-rows: 20rem auto auto;
    }

    .side {
      grid-area: auto;
    }

    .story {
      contain: none;
    }
  }
</style>
