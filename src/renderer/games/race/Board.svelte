<script lang="ts">
  import { say } from '@shared/messages'
  import Actor from '../../ui/animals/Actor.svelte'
  import { colourOf } from '../../ui/animals/look'
  import House from '../../ui/scenery/House.svelte'
  import type { BoardProps } from '../view'
  import Lane from './Lane.svelte'
  import { layoutOf } from './layout'
  import { winnerSoFar } from './narration'
  import { racerAt } from './racer'
  import Trail from './Trail.svelte'
  import Verdict from './Verdict.svelte'

  const { scene, touches }: BoardProps<'race'> = $props()
  const { game, players, frame, motion, attempt, tempo } = $derived(scene)
  const { spaces } = $derived(game.rules)

  let width = $state(0)
  let height = $state(0)

  const layout = $derived(layoutOf(width, height * 0.96, players.length, spaces))
  const { x, y, animal, house, path, end, band } = $derived(layout)
  const winners = $derived(frame.winners ?? [winnerSoFar(scene)])

  /** Where nothing is animated, the large die still goes after a moment, to clear the board. */
  let seenAt = $state(-1)
  $effect(() => {
    const { at, event } = frame
    seenAt = -1
    if (tempo > 0 || event?.type !== 'verdict') return
    const timer = setTimeout(() => (seenAt = at), 1500)
    return () => clearTimeout(timer)
  })

  /** It goes before the racer moves. */
  const verdict = $derived.by(() => {
    const event = motion?.event ?? frame.event
    const isShown =
      tempo === 0
        ? touches && seenAt !== frame.at
        : ['tumble', 'settled'].includes(motion?.beat.stage ?? '')
    return isShown && event?.type === 'verdict' ? event : undefined
  })

  /** Tapping the next space hops on to it. Tapping any other gives it as the answer. */
  function tapStone(space: number) {
    if (!attempt) return
    const { answer, steps } = attempt.question
    if (space === steps[attempt.stepsTaken]?.[0] && space !== answer) touches?.takeStep()
    else touches?.answer(space)
  }
</script>

<div class="board mirrored" bind:clientWidth={width} bind:clientHeight={height} aria-hidden="true">
  {#if width > 0 && height > 0}
    <span
      class="path"
      style:left="{end - path}px"
      style:top="{y(0) - band / 2}px"
      style:width="{path}px"
      style:height="{y(players.length - 1) - y(0) + band}px"
      style:border-end-end-radius="{band / 2}px"
    ></span>
    <span
      style:left="{end - path / 2 - house / 2}px"
      style:bottom="{height - y(0) + band * 0.42}px"
      style:width="{house}px"
    >
      <House />
    </span>
    {#each players as player, seat (player.id)}
      {const racer = $derived(racerAt(scene, seat))}
      {const isAsked = $derived(attempt !== null && motion?.event?.seat === seat)}
      <Lane
        {layout}
        {seat}
        space={racer.space}
        colour={colourOf(player)}
        ontap={isAsked ? tapStone : undefined}
      />
      <Trail {layout} {seat} {racer} />
      <div
        class={['racer', { slides: racer.pose === 'slide', isAside: attempt && !isAsked }]}
        style:width="{animal * 0.75}px"
        style:translate="{x(racer.space) - animal * 0.375}px {y(seat) - band * 0.16 - animal}px"
        style:--time="{racer.time}ms"
      >
        <div class={racer.pose === 'slide' ? null : ['hopsOn', 'hopsAgain'][racer.space % 2]}>
          <Actor
            of={player}
            pose={racer.pose}
            mud={racer.isMuddy ? 0.4 : 0}
            crowned={winners.includes(seat)}
            {tempo}
          />
        </div>
        {#if racer.space > spaces}<span class="beyond mirrored" style:font-size="{band * 0.42}px">
            {say(racer.space)}
          </span>{/if}
      </div>
    {/each}
  {/if}
</div>
{#if verdict}
  <div class={['verdict', { isLow: verdict.seat < players.length / 2 }]} aria-hidden="true">
    <Verdict
      event={verdict}
      size={Math.min(height * 0.36, width * 0.2)}
      tumble={motion?.beat.stage === 'tumble' ? motion.beat.time * tempo : 0}
      spin={frame.at}
    />
  </div>
{/if}

<style>
  /* It keeps clear of the racer who guessed. */
  .verdict {
    position: absolute;
    z-index: 2;
    inset: 0 0 auto;
    width: fit-content;
    margin-inline: auto;
    pointer-events: none;
  }
  .isLow {
    inset: auto 0 1.2em;
  }

  .board {
    position: relative;
    /* Leaves room above the first racer for the stakes, which are shown under the banner. */
    top: 1.2em;
    height: calc(100% - 1.2em);
    direction: ltr;
  }
  .board > span,
  .racer,
  .beyond {
    position: absolute;
  }
  .path {
    background: var(--track);
    forced-color-adjust: none;
  }
  .racer {
    z-index: 1;
    transition: translate var(--time) linear;
  }
  .slides {
    transition-timing-function: ease-in-out;
  }

  /* While a sum is asked, no other racer may hide a stone or take its tap. */
  .isAside {
    opacity: 0.4;
    pointer-events: none;
  }

  .beyond {
    top: 92%;
    left: 50%;
    padding-inline: var(--em-s);
    border-radius: var(--em-l);
    background: var(--action);
    color: var(--on-action);
    font: 600 var(--text-same) / 1.2 var(--heading);
    translate: -50% 0;
  }

  /* Two identical animations alternate, so that each hop restarts the animation. */
  .hopsOn {
    animation: hop var(--time) ease-in-out;
  }
  .hopsAgain {
    animation: hop-again var(--time) ease-in-out;
  }

  @keyframes hop {
    50% {
      translate: 0 -24%;
    }
  }
  @keyframes hop-again {
    50% {
      translate: 0 -24%;
    }
  }
</style>
