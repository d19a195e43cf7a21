<script lang="ts">
  import { untrack } from 'svelte'
  import type { Variant } from '@shared/games'
  import { item, range } from '@shared/lists'
  import { t } from '@shared/messages'
  import type { Go } from '@shared/model/lab'
  import { viewOf } from '../../../games/views'
  import { saved } from '../../../state/saved.svelte'
  import Confetti from '../../../table/ending/Confetti.svelte'
  import { realClock } from '../../../table/playback.svelte'
  import { TEMPOS } from '../../../table/realPlayback'
  import Field from '../../../ui/scenery/Field.svelte'
  import { playSound } from '../../../ui/sound'
  import PresenterKeys from '../PresenterKeys.svelte'
  import { pupilFinder } from './pupils'
  import { GoPlayback } from './goPlayback.svelte'
  import Spotlight from './Spotlight.svelte'

  /** More stars than this are counted, and not named. */
  const MOST_NAMED = 4

  const { variant, goes, ondone }: { variant: Variant; goes: Go[]; ondone: () => void } = $props()

  const { kind, rules } = $derived(variant)
  const view = $derived(viewOf(kind).lab.classGoes)
  const playback = untrack(
    () =>
      new GoPlayback(goes, view, {
        clock: realClock,
        playSound,
        pace: TEMPOS[saved.settings.pace],
      }),
  )
  const pupils = untrack(() => {
    const find = pupilFinder(saved.players)
    return goes.map(({ playerId }, place) => find(playerId, place))
  })
  const { at, left, stars } = $derived(playback)
  const isOver = $derived(left === 0)

  let width = $state(0)
  let height = $state(0)
  const sizeWith = (across: number) =>
    Math.min(width / across / view.aspect, height / Math.ceil(goes.length / across), height / 2)
  const across = $derived(
    range(goes.length, 1).reduce((best, next) => (sizeWith(next) > sizeWith(best) ? next : best)),
  )

  const headline = $derived.by(() => {
    if (stars.length === 0) return t(`${kind}.experiment.left`, { left, all: at === 0 })
    if (stars.length > MOST_NAMED) return t(`${kind}.experiment.manyStars`, { count: stars.length })
    const names = { allOf: stars.map((place) => item(pupils, place).name) }
    return t(`${kind}.experiment.stars`, { names, count: stars.length })
  })
  const detail = $derived(
    isOver
      ? t(`${kind}.experiment.best`, { best: view.best(goes.map(({ value }) => value)) })
      : t(`${kind}.experiment.beat`, { beat: Math.max(1, at + Number(playback.isRolling)), left }),
  )

  $effect(() => {
    untrack(() => playback.start())
    return () => playback.stop()
  })

  const onward = () => (isOver ? ondone() : playback.forward())
</script>

<PresenterKeys onforward={onward} onback={() => playback.back()} />

<div class="fills-window">
  <Field horizon="13%">
    <div class="card row">
      <div class="words" role="status">
        <h1>{headline}</h1>
        <p>{detail}</p>
      </div>
      {#if !isOver}
        <button onclick={() => playback.skip()}>{t('experiment.skip')}</button>
      {/if}
      <button
        class="primary"
        onclick={() => (isOver ? ondone() : playback.togglePause())}
        {@attach (button) => {
          void isOver
          button.focus()
        }}
      >
        {isOver ? t('experiment.toChart') : t('experiment.pause', { isPaused: playback.isPaused })}
      </button>
    </div>
    <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
      {#await view.loadPupil() then { default: Pupil }}
        <ul class="crowd" style:--across={across} style:font-size="{sizeWith(across) / 10}px">
          {#each goes as { beats }, place (place)}
            {const landed = $derived(Math.min(at, beats.length))}
            {const isDone = $derived(landed === beats.length)}
            {const seen = $derived(beats.slice(0, landed))}
            <li>
              <Pupil
                {rules}
                pupil={item(pupils, place)}
                beats={seen}
                {isDone}
                isRolling={playback.isRolling && !isDone}
                isStar={stars.includes(place)}
              />
            </li>
          {/each}
        </ul>
      {/await}
    </div>
    {#if isOver}
      {#if stars.length <= MOST_NAMED}<Spotlight
          stars={stars.map((place) => item(pupils, place))}
        />{/if}
      <Confetti />
    {/if}
  </Field>
</div>

<style>
  .fills-window {
    height: 100%;
    min-height: 22rem;
  }

  .card {
    margin: var(--space-s) var(--margin) 0;
    padding-block: var(--space-s);
  }

  .words {
    flex: 1 1 14rem;
  }

  h1 {
    font-size: clamp(1.2rem, 2.6cqw, 2rem);
  }

  p {
    color: var(--soft-ink);
    font-size: var(--text-l);
    font-weight: 700;
  }

  .room {
    position: relative;
    flex: 1;
    margin: var(--space-s) var(--margin);
  }

  ul {
    position: absolute;
    inset: 0;
    display: flex;
    flex-wrap: wrap;
    place-content: space-evenly center;
  }

  li {
    width: calc(99.9% / var(--across));
    height: 9.95em;
  }
</style>
