<script lang="ts">
  import { scaleLinear } from 'd3-scale'
  import type { Snippet } from 'svelte'
  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { namesOf } from '../games/result'
  import type { Playback } from '../table/playback.svelte'
  import Chart, { type Plot } from '../ui/charts/Chart.svelte'
  import Bands from './Bands.svelte'
  import Lead from './Lead.svelte'
  import RoundStrip from './RoundStrip.svelte'
  import Standing from './Standing.svelte'
  import { lead, placeInGame, stackedBelow, type Swing, type Turn } from './story'
  import { chanceTable, thinned } from './timeline'
  import TurnStrip from './TurnStrip.svelte'

  interface Props {
    playback: Playback
    turns: Turn[]
    swings: Swing[]
    onseek: (at: number) => void
    tools: Snippet
  }
  const { playback, turns, swings, onseek, tools }: Props = $props()
  const { frames, at, last, scene } = $derived(playback)
  const { players, frame } = $derived(scene)

  const MOST_POINTS = 400
  /** In rem. Turns that are thinner on average give way to rounds. */
  const THINNEST_TURN = 1.5

  let picked = $state<number | null>(null)
  const isDuel = $derived(players.length === 2)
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

  function layOut({ width, height, rem }: Plot) {
    const showsRounds = turns.length * THINNEST_TURN * rem > width
    const gutter = showsRounds ? 3 : isDuel ? 2.4 : 0.5
    const x = scaleLinear([0, Math.max(last, 1)], [gutter * rem, width - 0.5 * rem])
    const y = scaleLinear([0, 1], [height - 1.75 * rem, 0.2 * rem])
    const [left = 0, right = 0] = x.range()
    return { x, y, left, right, rem, showsRounds }
  }
</script>

<Chart
  title={t('review.whoWasWinning')}
  table={() => chanceTable(frames, turns, namesOf(scene))}
  {tools}
  height="{5.6 + 0.75 * players.length}rem"
>
  {#snippet children(plot)}
    {const { x, y, left, right, rem, showsRounds } = $derived(layOut(plot))}
    {const marks = $derived(swings.map((swing) => ({ x: x(swing.at), y: y(heightOf(swing)) })))}
    <rect class="ground" x={left} y={y(1)} width={right - left} height={y(0) - y(1)} />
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
    <line class="cursor" x1={x(at)} x2={x(at)} y1={y(1)} y2={y(0)} stroke-width={0.15 * rem} />
    <circle class="knob" cx={x(at)} cy={y(isDuel ? lead(frame) : 1)} r={0.5 * rem} />
  {/snippet}

  {#snippet overlay(plot)}
    {const { left, right } = $derived(layOut(plot))}
    <input
      type="range"
      aria-label={t('review.throw')}
      aria-valuetext={placeInGame(frames, at)}
      max={last}
      style:left="{left}px"
      style:width="{right - left}px"
      bind:value={() => at, onseek}
    />
  {/snippet}
</Chart>
<Standing {scene} hasSwatches={!isDuel} bind:picked />

<style>
  .ground {
    fill: color-mix(in srgb, var(--well) 45%, var(--card));
  }

  .swing,
  .knob {
    fill: var(--card);
    stroke: var(--ink);
    stroke-width: 2;
  }

  .knob {
    fill: var(--action);
  }

  .cursor {
    stroke: var(--ink);
  }

  /* A real slider lies over the chart, and brings dragging, touch and keys with it. */
  input {
    position: absolute;
    top: 0;
    height: 100%;
    background: none;
    appearance: none;
    cursor: ew-resize;
  }

  input::-webkit-slider-thumb {
    width: 1px;
    height: 1px;
    opacity: 0;
    appearance: none;
  }
</style>
