<script lang="ts">
  import { item } from '@shared/lists'
  import Spotlight from '../../ui/Spotlight.svelte'
  import Die from '../../ui/Die.svelte'
  import Faces from '../../ui/Faces.svelte'
  import Ruler from '../../ui/Ruler.svelte'
  import type { Scene } from '../view'
  import { areas, spotIn } from './layout'
  import Puddle from './Puddle.svelte'
  import { diceAfter, throwsOf } from './turn'

  const { scene }: { scene: Scene<'mud'> } = $props()
  const { game, frame, motion, tempo } = $derived(scene)

  let width = $state(0)
  let height = $state(0)
  let rem = $state(16)

  const turn = $derived((motion?.event ?? frame.event)?.turn ?? 0)
  const dice = $derived(diceAfter(game.rules, throwsOf(scene, turn), motion?.event))
  const free = $derived(dice.filter(({ stuck }) => !stuck).length)
  const { grass, puddle } = $derived(areas(width, height, rem))
  const hollow = $derived({ ...puddle, width: puddle.width * 0.8, height: puddle.height * 0.72 })
  const fullSize = $derived(spotIn(grass, 0, 1, 9 * rem).size)
  const tumble = $derived(motion?.beat.stage === 'tumble' ? motion.beat.time * tempo : 0)
  const points = $derived(motion ? 0 : (frame.event?.points ?? 0))

  const onGrass = (slot: number) => spotIn(grass, slot, free, (free === 1 ? 9 : 7.6) * rem)

  function place({ stuck, slot }: (typeof dice)[number], index: number) {
    const { x, y, size } = stuck
      ? spotIn(hollow, slot, game.rules.dice - free, 4.8 * rem)
      : onGrass(slot)
    const tilt = (((index * 7 + (stuck ? 0 : (motion ? 1 : 0) + frame.at) * 5) % 9) - 4) * 2
    return `translate(${x - fullSize / 2}px, ${y - fullSize / 2}px) rotate(${tilt}deg) scale(${size / fullSize})`
  }
</script>

<div
  class="board"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--tempo={tempo}
  aria-hidden="true"
>
  <Ruler bind:rem />
  {#if fullSize > 0}
    <div
      class="centred"
      style:left="{puddle.x}px"
      style:top="{puddle.y}px"
      style:width="{puddle.width}px"
      style:height="{puddle.height}px"
    >
      <Puddle />
      <span class="sign" style:scale={Math.min(1, puddle.height / (6 * rem))}>
        <Faces faces={game.rules.stuckFaces} size="1.5rem" />
      </span>
    </div>

    {#each dice as die, index (index)}
      <div class={['place', { stuck: die.stuck }]} style:transform={place(die, index)}>
        <Die
          face={die.face}
          size={fullSize}
          muddy={die.doomed}
          tumble={die.stuck ? 0 : tumble}
          spin={index + frame.at}
        />
      </div>
    {/each}

    {#if free === 0}
      <div
        class="centred"
        style:left="{grass.x}px"
        style:top="{grass.y}px"
        style:max-width="{grass.width}px"
      >
        <Spotlight
          players={(frame.winners ?? [frame.prompt?.seat ?? 0]).map((seat) =>
            item(scene.players, seat),
          )}
          hasWon={frame.winners !== null}
          size={Math.min(grass.height * 0.58, 8 * rem)}
        />
      </div>
    {:else if points > 0}
      <!-- Above the corner of the top row, where it hides no pips. -->
      {const { x, y, size } = $derived(onGrass(0))}
      {const fontSize = $derived(Math.min(Math.max(1.1 * rem, size * 0.35), 2.3 * rem))}
      {#key frame.at}
        <span
          class="points"
          style:font-size="{fontSize}px"
          style:left="{Math.min(2 * grass.x - x + size * 0.4, width - 2.8 * fontSize)}px"
          style:bottom="{height - y + size * 0.4}px"
        >
          +{points}
        </span>
      {/key}
    {/if}
  {/if}
</div>

<style>
  .board {
    position: relative;
    height: 100%;
  }

  .board > * {
    position: absolute;
  }

  .centred {
    translate: -50% -50%;
  }

  .sign {
    position: absolute;
    top: -0.7rem;
    left: 2%;
    display: flex;
    padding: 0.3rem;
    border-radius: 0.5rem;
    background: #a8713d;
    rotate: -7deg;
    transform-origin: 20% 20%;
  }

  .sign::after {
    position: absolute;
    top: 100%;
    left: calc(50% - 0.18rem);
    width: 0.36rem;
    height: 1.2rem;
    background: inherit;
    content: '';
  }

  .place {
    transition: transform calc(var(--tempo) * 400ms) ease-in-out;
  }

  /* The mud closes over a die's foot once it has dropped in. */
  .stuck::after {
    position: absolute;
    inset: 90% -12% -12%;
    border-radius: 50%;
    background: var(--mud);
    animation: splash calc(var(--tempo) * 800ms) ease-out;
    content: '';
    forced-color-adjust: none;
  }

  .points {
    padding: 0 0.25em;
    border-radius: 0.5em;
    background: #1c5a14;
    color: #fff;
    font: 600 1em / 1.15 var(--heading);
    animation: pop calc(var(--tempo) * 350ms) ease-out;
  }

  @keyframes splash {
    0%,
    50% {
      scale: 0;
    }
    72% {
      scale: 1.5 2.4;
    }
  }

  @keyframes pop {
    from {
      scale: 0.3;
      translate: 0 2rem;
    }
  }
</style>
