<script lang="ts">
  import ShareIcon from '@lucide/svelte/icons/share-2'
  import { onDestroy, tick, untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { OpenGame } from '@shared/model/frames'
  import Marks from '../../../games/Marks.svelte'
  import { namesOf, resultHeadline, scoreline } from '../../../games/result'
  import { dateAndTime, dotList } from '../../../state/format'
  import { link, navigation } from '../../../state/navigation.svelte'
  import { offerToPrint } from '../../../state/printing.svelte'
  import { saved } from '../../../state/saved.svelte'
  import Ending from '../../../table/ending/Ending.svelte'
  import { realClock } from '../../../table/playback.svelte'
  import { playbackOf } from '../../../table/realPlayback'
  import Stage from '../../../table/Stage.svelte'
  import { rematch } from '../../../table/starting'
  import Caption from '../../../ui/Caption.svelte'
  import { focused } from '../../../ui/focus'
  import ExportDialog from '../../transfer/ExportDialog.svelte'
  import { gameList } from '../gameList.svelte'
  import ChanceChart from './ChanceChart.svelte'
  import LuckCard from './LuckCard.svelte'
  import { Autoplay } from './autoplay.svelte'
  import Neighbours from './Neighbours.svelte'
  import Share from './Share.svelte'
  import { stepsFor } from './steps'
  import { turningPoints, turnsOf } from './story'
  import Story from './Story.svelte'
  import Transcript from './Transcript.svelte'
  import PlaybackControls from './PlaybackControls.svelte'
  import TurningPoints from './TurningPoints.svelte'

  const { opened, opensAt }: { opened: OpenGame; opensAt: number | null } = $props()

  const playback = playbackOf(untrack(() => opened))
  const { game, frames, last } = playback
  const turns = turnsOf(frames)
  const swings = turningPoints(frames)
  const { at } = $derived(playback)
  // Playback opens at the end. Keeping that scene saves redrawing the story and luck at each step.
  const lastScene = playback.scene
  const ending = $derived({ ...lastScene, players: saved.seated(game.seats) })
  playback.jump(untrack(() => opensAt) ?? last)

  const autoplay = new Autoplay(playback, realClock)
  const steps = stepsFor(playback, autoplay)
  let dialog = $state<'share' | 'transcript' | 'export' | null>(null)

  let table: HTMLElement
  let shareButton: HTMLElement

  /** Milliseconds for which each winner is shown, when the shelf is played. */
  const APPLAUSE = 2500
  const { winners, scores } = lastScene.frame
  const isInPlaylist = $derived(gameList.playlist[0]?.game.id === game.id)
  if (untrack(() => isInPlaylist)) autoplay.toggleHighlights()
  else gameList.playlist = []

  const placeInPlaylist = $derived.by(() => {
    const { playlist, playlistLength: count } = gameList
    if (!playlist[0]) return ''
    const reason = t(`history.reason.${playlist[0].reason}`)
    return t('history.placeInPlaylist', { reason, place: count - playlist.length + 1, count })
  })

  /** The review opens on the winner. Once the cursor has moved, its last frame shows the last throw. */
  let hasMoved = $state(untrack(() => opensAt) !== null)
  $effect(() => void (at < last && (hasMoved = true)))
  const finale = $derived(
    winners && at === last && !playback.isMoving && (!hasMoved || isInPlaylist)
      ? {
          narration: {
            headline: resultHeadline(game, namesOf(ending), winners),
            detail: scoreline(scores, winners),
          },
          picture,
        }
      : undefined,
  )

  function playNext() {
    // Leaving would close it, and a note may be half written there.
    if (document.querySelector('dialog[open]')) return void (gameList.playlist = [])
    gameList.playlist = gameList.playlist.slice(1)
    const [next] = gameList.playlist
    navigation.go(next ? 'review' : 'history', next?.game.id)
  }

  function onkeydown(event: KeyboardEvent) {
    if (isInPlaylist && event.key === 'Escape') {
      gameList.playlist = []
      autoplay.seek(at)
    } else steps.onkeydown(event)
  }

  // Stopping the highlights ends the playlist.
  $effect(() => {
    if (!isInPlaylist || playback.isMoving || autoplay.showing === 'highlights') return
    if (at === last) return realClock(APPLAUSE, playNext)
    gameList.playlist = []
  })

  // In a narrow window, a turning point is pressed far below the table that shows it.
  const showTable = () => table.scrollIntoView({ block: 'nearest' })

  /** Share closes first, so that the next dialog gives the focus back to its button. */
  async function openInstead(next: typeof dialog) {
    dialog = null
    await tick()
    shareButton.focus()
    dialog = next
  }

  offerToPrint(() => ({ ...game, sheet: 'review' }))
  $effect(() => autoplay.plan())
  onDestroy(() => autoplay.seek(0))
</script>

<svelte:window {onkeydown} />

{#snippet picture()}<Ending scene={{ ...ending, tempo: 0 }} showsHighlights={false} />{/snippet}

<Caption text={dotList(t(`${game.kind}.title`), dateAndTime(game.startedAt))} />
<div class={['review', { crowded: game.seats.length > 3 }]}>
  <h1 class="unseen" tabindex="-1" aria-describedby="story" {@attach focused}>
    {t('review.title', { game: t(`${game.kind}.title`) })}
  </h1>
  <div class="table" bind:this={table}><Stage {playback} {finale} isSmall /></div>

  <section class="card timeline">
    <ChanceChart {playback} {turns} {swings} onseek={(to) => autoplay.seek(to)}>
      {#snippet tools()}<PlaybackControls {playback} {autoplay} {steps} />{/snippet}
    </ChanceChart>
  </section>

  {#if winners}<div class="luck"><LuckCard {ending} /></div>{/if}

  <div class="side">
    <div class="story">
      <div class="outline">
        <div class="row tools">
          <Neighbours gameId={game.id} /><strong>
            {placeInPlaylist}
          </strong><Marks gameId={game.id} showsNote />
        </div>
        <div id="story"><Story {ending} /></div>
      </div>
      {#if swings.length > 0}<TurningPoints
          {ending}
          {swings}
          {autoplay}
          {at}
          onwatch={showTable}
        />{/if}
    </div>
    <div class="row">
      <button bind:this={shareButton} onclick={() => (dialog = 'share')}>
        <ShareIcon />{t('review.share')}
      </button>
      {#if winners}
        <button class="primary" onclick={() => rematch(game)}>{t('ending.playAgain')}</button>
      {:else}
        <a class="button primary" href={link('game', game.id)}>{t('review.continue')}</a>
      {/if}
    </div>
  </div>
</div>

{#if dialog === 'share'}
  <Share {ending} onmore={openInstead} onclose={() => (dialog = null)} />
{:else if dialog === 'transcript'}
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
    grid-template:
      minmax(15rem, 1fr) minmax(min-content, 1fr) / minmax(0, 1fr) clamp(15rem, 24%, 24rem)
      clamp(18rem, 30%, 28rem);
    gap: var(--space-m);
    min-height: 100%;
  }

  .table,
  .timeline:not(:has(+ .luck)) {
    grid-column: span 2;
  }

  .table {
    overflow: clip;
    border-radius: var(--radius-2xl);
  }

  .crowded {
    grid-template-rows: minmax(20rem, 1fr) min-content;
  }

  .timeline,
  .luck,
  .side,
  .story {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
  }

  .side {
    grid-area: 1 / 3 / 3;
  }

  /* A long story scrolls by itself, and leaves the table and the chart their size. */
  .crowded .luck,
  .story {
    flex: 1;
    contain: size;
    padding-bottom: var(--space-2xs);
    overflow-y: auto;
  }

  .tools {
    gap: 0;
    margin-block-end: var(--space-2xs);
  }

  .tools > strong,
  .side > .row > * {
    flex: 1;
    padding-inline: var(--space-s);
  }

  @container app (width < 72rem) {
    .review {
      grid-template-columns: minmax(0, 1fr);
      grid-template-rows: auto max(15rem, 44cqh);
    }

    .crowded {
      grid-template-rows: auto 20rem;
    }

    .table,
    .timeline:not(:has(+ .luck)) {
      grid-column: auto;
    }

    .side,
    .story {
      display: contents;
    }

    .crowded .luck {
      contain: none;
      overflow: visible;
    }

    .timeline {
      min-height: 17rem;
    }

    .outline {
      order: -1;
    }
  }
</style>
