<script lang="ts">
  import { range } from '@shared/lists'
  import { say } from '@shared/messages'
  import { sumDirection } from '../../state/format'
  import Token from '../../ui/Token.svelte'
  import type { Scene } from '../view'
  import FlyingApples from './FlyingApples.svelte'
  import { dieOnGrass, type Layout } from './layout'
  import type { Picture } from './picture'
  import { PICTURES } from './pile'
  import Splat from './Splat.svelte'

  const { scene, picture, layout }: { scene: Scene<'mud'>; picture: Picture; layout: Layout } =
    $props()
  const { event, stage, isScoring, isSpoilt, isBetweenTurns } = $derived(picture)
  const { grass } = $derived(layout)

  const count = $derived(event?.scoring.length ?? 0)
  const positions = $derived(range(count).map((slot) => dieOnGrass(layout, slot, count)))
  const last = $derived(positions.at(-1))
  const player = $derived(event && scene.players[event.seat])

  /** Beside the last die, or under it where the board ends or the thrower stands there. */
  const room = $derived(grass.way === layout.puddle.way ? grass.x : grass.width / 2)
  const isBeside = $derived(last ? (last.x - grass.x) * grass.way + last.size * 2.2 < room : false)
</script>

{#if last && (isScoring || stage === 'ask')}
  {#each positions.slice(0, -1) as { x, y, size }, index (index)}
    <span
      class="plus"
      style:left="{x + size * 0.67 * grass.way}px"
      style:top="{y}px"
      style:font-size="{size * 0.42}px"
    >
      +
    </span>
  {/each}
  {#if event && isScoring}
    <span
      class={['total', { isBeside }]}
      dir={sumDirection()}
      style:left="{isBeside ? last.x + last.size * 0.72 * grass.way : grass.x}px"
      style:top="{last.y + (isBeside ? 0 : last.size * 0.95)}px"
      style:font-size="{Math.max(last.size * 0.4, grass.height * 0.14)}px"
    >
      {count > 1 ? '= ' : '+'}{say(event.points)}
    </span>
    {#if scene.motion}
      <div style:left="{grass.x}px" style:top="{grass.y}px">
        <FlyingApples
          seat={event.seat}
          count={Math.min(event.points, 8)}
          time={scene.motion.beat.time * scene.tempo}
          size={grass.height * 0.2}
        />
      </div>
    {/if}
  {/if}
{:else if event && player && isBetweenTurns}
  <span
    class="turn"
    style:left="{grass.x}px"
    style:top="{grass.y}px"
    style:font-size="{grass.height * 0.26}px"
  >
    <Token of={player} size="1.15em" />{#if event.turnScore > 0}<img
        alt=""
        src={PICTURES.apple}
      />{:else}<Splat />{/if}{say(event.turnScore)}
  </span>
{:else if isSpoilt}
  <span
    class="nothing"
    style:left="{grass.x}px"
    style:top="{grass.y + grass.height * 0.46}px"
    style:font-size="{grass.height * 0.3}px"
  >
    <Splat /><b>{say(0)}</b>
  </span>
{/if}

<style>
  span,
  div {
    position: absolute;
    z-index: 12;
    pointer-events: none;
  }

  span {
    font: 600 var(--text-same) / 1.2 var(--heading);
    white-space: nowrap;
    translate: -50% -50%;
  }

  .plus {
    color: var(--good);
  }
  .isBeside {
    translate: 0 -50%;

    &:dir(rtl) {
      translate: -100% -50%;
    }
  }

  .nothing {
    display: grid;
    place-items: center;
    color: #fff;

    > :global(*) {
      grid-area: 1 / 1;
    }
  }
  b {
    font-size: var(--text-tiny);
    font-weight: inherit;
  }
  img {
    width: 0.9em;
  }

  .total,
  .nothing,
  .turn {
    border-radius: var(--em-s);
    animation: pop calc(var(--tempo) * 350ms) ease-out;
  }
  .total {
    padding: var(--em-3xs) var(--em-xs);
    background: #1c5a14;
    color: #fff;
  }

  .turn {
    display: flex;
    align-items: center;
    gap: var(--em-2xs);
    padding-block: var(--em-3xs);
    padding-inline: var(--em-2xs) var(--em-s);
    background: var(--card);
    box-shadow: 0 0.07em 0 #0002;
  }

  @keyframes pop {
    from {
      scale: 0.2;
    }
    70% {
      scale: 1.12;
    }
  }
</style>
