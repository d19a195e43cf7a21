<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import { area } from 'd3-shape'
  import { item, range } from '@shared/lists'
  import type { Frame } from '@shared/model/frames'
  import type { Participant } from '../../../state/seating'
  import { colourOf } from '../../../ui/animals/look'
  import type { Scale } from '../../../ui/charts/Chart.svelte'
  import Pin from '../../../ui/charts/Pin.svelte'
  import { tokenPositions, type Point } from './tokenPositions'
  import { stackedBelow } from './story'
  import SeatPattern from './SeatPattern.svelte'

  interface Props {
    frames: Frame[]
    players: Participant[]
    picked: number | null
    /** Points that no animal should cover. */
    taken: Point[]
    x: Scale
    y: Scale
    rem: number
  }
  const { frames, players, picked, taken, x, y, rem }: Props = $props()

  const SLICES = 160
  const id = $props.id()
  const size = $derived(1.5 * rem)

  /** The first seat is at the top, as it is at the table. */
  const edge = (frame: Frame, seat: number) => y(1 - stackedBelow(frame, seat))
  const shapeOf = (seat: number) =>
    area<Frame>(
      ({ at }) => x(at),
      (frame) => edge(frame, seat),
      (frame) => edge(frame, seat + 1),
    )(frames)

  const places = $derived.by(() => {
    const edgesAt = scaleLinear(
      frames.map(({ at }) => x(at)),
      frames.map((frame) => range(players.length + 1).map((seat) => edge(frame, seat))),
    )
    const across = scaleLinear([0, SLICES], x.range())
    // The edges are copied, because d3 reuses the array that it returns.
    const slices = range(SLICES + 1).map((n) => ({ x: across(n), edges: [...edgesAt(across(n))] }))
    return tokenPositions(slices, size, taken)
  })
  const isFaded = (seat: number) => picked !== null && picked !== seat
</script>

<!-- Six lines would tangle, so each player is a band as thick as their chance. -->
{#each players as player, seat (player.id)}
  <SeatPattern id="{id}-{seat}" of={player} {seat} />
  <path
    class={['band', { faded: isFaded(seat) }]}
    d={shapeOf(seat)}
    style:fill={picked === seat ? colourOf(player) : `url(#${id}-${seat})`}
  />
{/each}
{#each players as player, seat (player.id)}
  {const place = $derived(item(places, seat))}
  <g class={['animal', { faded: isFaded(seat) }]}>
    <Pin of={player} x={place.x} y={place.y} {size} />
  </g>
{/each}

<style>
  .band {
    stroke: var(--card);
    stroke-linejoin: round;
  }

  .band.faded {
    opacity: 0.25;
  }

  .animal.faded {
    opacity: 0.4;
  }
</style>
