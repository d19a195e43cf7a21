<script lang="ts" module>
  import { scaleLinear } from 'd3-scale'
  import type { Plot } from '../../../ui/charts/Chart.svelte'
  import type { Turn } from './story'

  /** In rem. If turns are narrower than this on average, rounds are shown instead. */
  const THINNEST_TURN = 1.5

  export function layOut({ width, height, rem }: Plot, turns: Turn[], seats: number) {
    const showsRounds = turns.length * THINNEST_TURN * rem > width
    const gutter = showsRounds ? 3 : seats === 2 ? 2.4 : 0.5
    const x = scaleLinear([0, turns.at(-1)?.to ?? 1], [gutter * rem, width - 0.5 * rem])
    const y = scaleLinear([0, 1], [height - 1.75 * rem, 0.2 * rem])
    const [left = 0, right = 0] = x.range()
    return { x, y, left, right, rem, showsRounds }
  }
</script>

<script lang="ts">
  import { item } from '@shared/lists'
  import type { Frame } from '@shared/model/frames'
  import type { Participant } from '../../../state/seating'
  import Bands from './Bands.svelte'
  import Lead from './Lead.svelte'
  import RoundStrip from './RoundStrip.svelte'
  import { lead, stackedBelow, type Swing } from './story'
  import { thinned } from './timeline'
  import TurnStrip from './TurnStrip.svelte'

  interface Props {
    plot: Plot
    frames: Frame[]
    players: Participant[]
    turns: Turn[]
    swings: Swing[]
    picked?: number | null
  }
  const { plot, frames, players, turns, swings, picked = null }: Props = $props()

  const MOST_POINTS = 400

  const isDuel = $derived(players.length === 2)
  const { x, y, left, right, rem, showsRounds } = $derived(layOut(plot, turns, players.length))
  const marks = $derived(swings.map((swing) => ({ x: x(swing.at), y: y(heightOf(swing)) })))
  const drawn = $derived(
    thinned(
      frames,
      MOST_POINTS,
      swings.map(({ at }) => at),
    ),
  )

  function heightOf({ at, seat }: Swing): number {
    const frame = item(frames, at)
    if (isDuel) return lead(frame)
    return 1 - (stackedBelow(frame, seat) + stackedBelow(frame, seat + 1)) / 2
  }
</script>

<rect x={left} y={y(1)} width={right - left} height={y(0) - y(1)} />
{#if isDuel}
  <Lead frames={drawn} {players} {picked} {x} {y} {rem} />
{:else}
  <Bands frames={drawn} {players} {picked} taken={marks} {x} {y} {rem} />
{/if}
<g transform="translate(0 {y(0) + 0.3 * rem})">
  {#if showsRounds}
    <RoundStrip {turns} seats={players.length} {x} {rem} />
  {:else}
    <TurnStrip {turns} {players} {picked} {x} {rem} />
  {/if}
</g>
{#each marks as mark, index (index)}
  <circle class="swing" cx={mark.x} cy={mark.y} r={0.25 * rem} />
{/each}

<style>
  rect {
    fill: color-mix(in srgb, var(--well) 45%, var(--card));
  }

  .swing {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
