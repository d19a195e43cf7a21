<script lang="ts">
  import { onDestroy, untrack } from 'svelte'
  import { t } from '@shared/messages'
  import type { OpenGame } from '@shared/model/frames'
  import { dateAndTime, dotList } from '../../../state/format'
  import { link } from '../../../state/navigation.svelte'
  import { offerToPrint } from '../../../state/printing.svelte'
  import { saved } from '../../../state/saved.svelte'
  import { realClock } from '../../../table/playback.svelte'
  import { playbackOf } from '../../../table/realPlayback'
  import Stage from '../../../table/Stage.svelte'
  import { rematch } from '../../../table/starting'
  import Caption from '../../../ui/Caption.svelte'
  import { focused } from '../../../ui/focus'
  import ExportDialog from '../../transfer/ExportDialog.svelte'
  import ChanceChart from './ChanceChart.svelte'
  import LuckCard from './LuckCard.svelte'
  import { Autoplay } from './autoplay.svelte'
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
  let dialog = $state<'transcript' | 'export' | null>(null)

  let table: HTMLElement

  // In a narrow window, a turning point is pressed far below the table that shows it.
  const showTable = () => table.scrollIntoView({ block: 'nearest' })

  offerToPrint(() => ({ ...game, sheet: 'review' }))
  $effect(() => autoplay.plan())
  onDestroy(() => autoplay.seek(0))
</script>

<svelte:window onkeydown={steps.onkeydown} />

<Caption text={dotList(t(`${game.kind}.title`), dateAndTime(game.startedAt))} />
<div class={['review', { crowded: game.seats.length > 3 }]}>
  <h1 class="unseen" tabindex="-1" {@attach focused}>
    {t('review.title', { game: t(`${game.kind}.title`) })}
  </h1>
  <div class="table" bind:this={table}><Stage {playback} isSmall /></div>

  <section class="card timeline">
    <ChanceChart {playback} {turns} {swings} onseek={(to) => autoplay.seek(to)}>
      {#snippet tools()}<PlaybackControls {playback} {autoplay} {steps} />{/snippet}
    </ChanceChart>
  </section>

  <div class="side">
    <div class="story">
      <div class="outline"><Story {ending} /></div>
      {#if swings.length > 0}<TurningPoints
          {ending}
          {swings}
          {autoplay}
          {at}
          onwatch={showTable}
        />{/if}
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
    gap: var(--space-m) var(--space-l);
    min-height: 100%;
  }

  .table {
    overflow: clip;
    border-radius: var(--radius-2xl);
  }

  .crowded {
    grid-template-rows: minmax(20rem, 1.3fr) minmax(min-content, 1fr);
  }

  .timeline,
  .side,
  .story {
    display: flex;
    flex-direction: column;
    gap: var(--space-s);
  }

  .side {
    grid-area: 1 / 2 / 3;
  }

  /* A long story scrolls by itself, and leaves the table and the chart their size. */
  .story {
    flex: 1;
    contain: size;
    padding-bottom: var(--space-2xs);
    overflow-y: auto;
  }

  .side .row > * {
    flex: 1;
    padding-inline: var(--space-s);
  }

  @container app (width < 62rem) {
    .review {
      grid-template-columns: minmax(0, 1fr);
      grid-template-rows: auto max(15rem, 44cqh);
    }

    .crowded {
      grid-template-rows: auto 20rem;
    }

    .side,
    .story {
      display: contents;
    }

    .timeline {
      min-height: 17rem;
    }

    .outline {
      order: -1;
    }
  }
</style>
