<script lang="ts">
  import { untrack } from 'svelte'
  import { item, range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { DRAW, isInPairs, sidesOf, type Go, type Plan, type Thrower } from '@shared/model/lab'
  import { viewOf } from '../../../games/views'
  import { dotList, number } from '../../../state/format'
  import { saved } from '../../../state/saved.svelte'
  import Confetti from '../../../table/ending/Confetti.svelte'
  import { realClock } from '../../../table/playback.svelte'
  import { TEMPOS } from '../../../table/realPlayback'
  import Field from '../../../ui/scenery/Field.svelte'
  import { playSound } from '../../../ui/sound'
  import { outcomeName, sideNames } from '../lessons'
  import PresenterKeys from './PresenterKeys.svelte'
  import { pupilFinder } from './pupils'
  import { GoPlayback } from './goPlayback.svelte'
  import Spotlight from './Spotlight.svelte'

  /** More stars than this are counted, and not named. */
  const MOST_NAMED = 4

  const { plan, goes, ondone }: { plan: Plan; goes: (Go & Thrower)[]; ondone: () => void } =
    $props()

  const { kind } = $derived(plan)
  const hasPairs = $derived(isInPairs(plan))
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
    return goes.map(({ playerId, place }) => find(playerId, place))
  })
  const { at, left } = $derived(playback)
  const isOver = $derived(left === 0)
  const done = $derived(goes.filter(({ beats }) => beats.length <= at))
  const stars = $derived(
    hasPairs
      ? done.flatMap(({ side, value, place }) => (side === value ? place : []))
      : playback.stars,
  )
  const sides = $derived([...Map.groupBy(goes, ({ side }) => side)])
  const names = $derived(sideNames(plan))

  let width = $state(0)
  let height = $state(0)
  const each = $derived(goes.length / sides.length)
  const sizeWith = (across: number) =>
    Math.min(width / across / view.aspect, height / Math.ceil(each / across), height / 2)
  // A pair shares a row.
  const across = $derived(
    range(hasPairs ? 1 : each, 1).reduce((best, next) =>
      sizeWith(next) > sizeWith(best) ? next : best,
    ),
  )

  function winsSoFar() {
    const winners = Map.groupBy(done, ({ value }) => value)
    const outcomes = range(winners.has(DRAW) ? 3 : 2).map((value) => {
      const figure = number((winners.get(value)?.length ?? 0) / 2)
      return t('common.labelled', { name: outcomeName(value), value: figure })
    })
    return dotList(...outcomes)
  }

  const headline = $derived.by(() => {
    if (hasPairs && done.length > 0) return winsSoFar()
    if (stars.length === 0) return t(`${kind}.experiment.left`, { left, all: at === 0 })
    if (stars.length > MOST_NAMED) return t(`${kind}.experiment.manyStars`, { count: stars.length })
    const names = { allOf: stars.map((place) => item(pupils, place).name) }
    return t(`${kind}.experiment.stars`, { names, count: stars.length })
  })
  const detail = $derived.by(() => {
    const beat = Math.max(1, at + Number(playback.isRolling))
    if (!isOver) return t(`${kind}.experiment.beat`, { beat, left })
    if (hasPairs) return t('lesson.goingFirst.over')
    const best = viewOf(kind).lab.better === 'higher' ? Math.max : Math.min
    return t(`${kind}.experiment.best`, { best: best(...goes.map(({ value }) => value)) })
  })
  /** Who has just finished, which only the pictures show. */
  const finishers = $derived.by(() => {
    const latest = done.filter(
      ({ beats, place }) => beats.length > playback.from && (!hasPairs || stars.includes(place)),
    )
    const names = latest.map(({ place, value }) => {
      const { name } = item(pupils, place)
      return hasPairs ? name : t('experiment.finisher', { name, value })
    })
    return names.length > 0 ? t(`${kind}.experiment.finished`, { names: { allOf: names } }) : ''
  })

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
      <p class="unseen" role="status">{finishers}</p>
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
    <div class="sides">
      {#each sides as [side, pupilsGoes] (side)}
        {const { rules } = $derived(sidesOf(plan)[side] ?? plan)}
        <div class="side">
          {#if names[side]}<h2>{names[side]}</h2>{/if}
          <div class="room" bind:clientWidth={width} bind:clientHeight={height}>
            {#await view.loadPupil() then { default: Pupil }}
              <ul class="crowd" style:--across={across} style:font-size="{sizeWith(across) / 10}px">
                {#each pupilsGoes as { beats, place } (place)}
                  {const isDone = $derived(at >= beats.length)}
                  {const landed = $derived(Math.min(at, beats.length))}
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
        </div>
      {/each}
    </div>
    {#if isOver}
      {#if !hasPairs && stars.length <= MOST_NAMED}<Spotlight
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

  .sides {
    display: flex;
    flex: 1;
    gap: var(--space-xl);
    margin: var(--space-s) var(--margin);
  }

  .side {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-xs);
    min-width: 0;
  }

  h2 {
    padding: var(--space-2xs) var(--space-l);
    border-radius: var(--radius-l);
    background: var(--ink);
    color: var(--paper);
    text-align: center;
  }

  .room {
    position: relative;
    flex: 1;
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
