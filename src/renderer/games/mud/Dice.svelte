<script lang="ts">
  import Die from '../../ui/dice/Die.svelte'
  import { countsOf, type BoardProps } from '../view'
  import { dieInPuddle, dieOnGrass, type Layout } from './layout'
  import type { Picture } from './picture'
  import Splash from './Splash.svelte'
  import type { TableDie } from './turn'

  const {
    scene,
    touches,
    picture,
    layout,
  }: BoardProps<'mud'> & { picture: Picture; layout: Layout } = $props()
  const { frame, motion, attempt, tempo } = $derived(scene)
  const { dice, stage, isSpoilt, isScoring } = $derived(picture)

  const free = $derived(dice.filter(({ stuck }) => !stuck).length)
  const fullSize = $derived(dieOnGrass(layout, 0, 1).size)
  const time = $derived((motion?.beat.time ?? 0) * tempo)
  const throws = $derived(frame.at + (motion ? 1 : 0))
  const justSunk = $derived(dice.length - free - (picture.event?.stuck.filter(Boolean).length ?? 0))

  const hand = $derived(layout.thrower.x + layout.thrower.size * 0.3 * layout.watchers.way)

  const positionOf = ({ stuck, slot }: TableDie) =>
    stuck ? dieInPuddle(layout, slot, dice.length - free) : dieOnGrass(layout, slot, free)
  const tiltOf = ({ stuck }: TableDie, index: number) =>
    (((index * 7 + (stuck ? 0 : throws) * 5) % 9) - 4) * 1.6

  /** After a wrong answer every spot is numbered. Before that, a tap numbers its own die. */
  function countsOn({ stuck, slot }: TableDie) {
    if (!attempt || stuck) return undefined
    const place = attempt.order.indexOf(slot)
    return attempt.misses > 0 || place < attempt.stepsTaken ? countsOf(attempt)[place] : undefined
  }

  function tapOn({ stuck, slot }: TableDie) {
    if (!attempt) return touches?.throwDice
    return stuck ? undefined : () => touches?.takeStep(slot)
  }
</script>

{#each dice as die, index (index)}
  {const { x, y, size } = $derived(positionOf(die))}
  {const onclick = $derived(tapOn(die))}
  {const isThrown = $derived(stage === 'tumble' && !die.stuck)}
  {const isSinking = $derived(die.stuck && die.slot >= justSunk)}
  <div
    class={[
      'place',
      {
        isThrown,
        stuck: die.stuck,
        glows: isScoring && !die.stuck,
        taps: onclick,
        doomed: stage === 'landed' && die.doomed && !die.stuck,
        leaps: stage === 'sink' && isSinking,
      },
    ]}
    role="presentation"
    style:z-index={die.stuck ? die.slot : 10}
    style:transform="translate({x - fullSize / 2}px, {y - fullSize / 2}px) rotate({tiltOf(
      die,
      index,
    )}deg) scale({size / fullSize})"
    style:--from="{hand - x}px {layout.thrower.y - layout.thrower.size * 0.6 - y}px"
    style:--time="{time}ms"
    {onclick}
  >
    <div>
      <Die
        face={die.face}
        size={fullSize}
        muddy={die.stuck}
        splashed={isSpoilt && !die.stuck}
        counts={countsOn(die)}
        tumble={isThrown ? time : 0}
        spin={index + throws}
      />
    </div>
    {#if die.stuck && !(stage === 'sink' && isSinking)}
      <svg viewBox="0 0 120 26">
        <path d="M0 9q10-10 20-2t20 0 20 0 20 0 20 0 20 2q-6 17-60 17T0 9" />
      </svg>
    {/if}
  </div>
  {#if (stage === 'splash' || stage === 'spatter') && isSinking && die.slot < justSunk + 3}
    <div class="splash" style:left="{x}px" style:top="{y + size * 0.3}px">
      <Splash reach={(layout.puddle.y - layout.grass.y) * 1.15} time={720 * tempo} />
    </div>
  {/if}
{/each}

<style>
  .place,
  .splash {
    position: absolute;
  }
  .splash {
    z-index: 11;
  }
  .place {
    left: 0;
    transition: transform calc(var(--tempo) * 420ms) ease-in;
  }
  .taps {
    cursor: pointer;
  }

  .isThrown {
    transition: none;
    animation: fling calc(var(--time) * 0.45) ease-out;
  }
  .doomed > div {
    animation: teeter var(--time) ease-in-out;
  }
  .leaps > div {
    animation: leap var(--time) ease-in-out;
  }

  .glows::before {
    position: absolute;
    inset: -24%;
    border-radius: 50%;
    background: light-dark(#fff6b877, #fff6b82e);
    content: '';
  }

  svg {
    position: absolute;
    top: 83%;
    left: -10%;
    width: 120%;
    fill: var(--puddle);
    forced-color-adjust: none;
  }

  @keyframes fling {
    from {
      translate: var(--from);
    }
  }
  @keyframes teeter {
    25%,
    75% {
      rotate: -12deg;
      scale: 1.1;
    }
    50% {
      rotate: 12deg;
      scale: 1.1;
    }
  }
  @keyframes leap {
    40% {
      translate: 0 -70%;
      rotate: 20deg;
    }
  }
</style>
