<script lang="ts">
  import { area } from 'd3-shape'
  import { t } from '@shared/messages'
  import type { Frame } from '@shared/model/frames'
  import type { Participant } from '../../../state/seating'
  import { colourOf } from '../../../ui/animals/look'
  import type { Scale } from '../../../ui/charts/Chart.svelte'
  import Pin from '../../../ui/charts/Pin.svelte'
  import { lead } from './story'

  interface Props {
    frames: Frame[]
    players: Participant[]
    picked: number | null
    x: Scale
    y: Scale
    rem: number
  }
  const { frames, players, picked, x, y, rem }: Props = $props()

  const id = $props.id()
  const [left = 0, right = 0] = $derived(x.range())
  const size = $derived(Math.min(1.9 * rem, (y(0) - y(1)) / 3))
  const shape = $derived(
    area<Frame>(
      ({ at }) => x(at),
      y(0.5),
      (frame) => y(lead(frame)),
    ),
  )
</script>

<!-- Between two players there is one line, which leans towards whoever is ahead. -->
{#each players as player, seat (player.id)}
  <clipPath id="{id}-{seat}">
    <rect y={y(1 - seat / 2)} width={right} height={y(0) - y(0.5)} />
  </clipPath>
  <g class={{ faded: picked !== null && picked !== seat }}>
    <path
      class="band"
      d={shape(frames)}
      clip-path="url(#{id}-{seat})"
      style:--colour={colourOf(player)}
    />
    <Pin of={player} x={size / 2} y={y(0.85 - seat * 0.7)} {size} />
  </g>
{/each}
<line x1={left} x2={right} y1={y(0.5)} y2={y(0.5)} />
<text y={y(0.5)} dy="0.35em">{t('review.level')}</text>
<path class="edge" d={shape.lineY1()(frames)} stroke-width={0.14 * rem} />

<style>
  .band {
    fill: color-mix(in srgb, var(--colour) 42%, var(--card));
  }

  .faded {
    opacity: 0.25;
  }

  .edge {
    fill: none;
    stroke: var(--ink);
    stroke-linejoin: round;
  }

  line {
    stroke: var(--soft-ink);
    stroke-dasharray: 4 4;
  }
</style>
