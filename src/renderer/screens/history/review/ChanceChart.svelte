<script lang="ts">
  import type { Snippet } from 'svelte'
  import { t } from '@shared/messages'
  import { namesOf } from '../../../games/result'
  import type { Playback } from '../../../table/playback.svelte'
  import Chart from '../../../ui/charts/Chart.svelte'
  import ChancePlot, { layOut } from './ChancePlot.svelte'
  import SeatChances from './SeatChances.svelte'
  import { lead, placeInGame, type Swing, type Turn } from './story'
  import { chanceTable } from './timeline'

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

  let picked = $state<number | null>(null)
  const isDuel = $derived(players.length === 2)
</script>

<Chart
  title={t('review.whoWasWinning')}
  table={() => chanceTable(frames, turns, namesOf(scene))}
  {tools}
  height="{5.6 + 0.75 * players.length}rem"
>
  {#snippet children(plot)}
    {const { x, y, rem } = $derived(layOut(plot, turns, players.length))}
    <ChancePlot {plot} {frames} {players} {turns} {swings} {picked} />
    <line class="cursor" x1={x(at)} x2={x(at)} y1={y(1)} y2={y(0)} stroke-width={0.15 * rem} />
    <circle class="knob" cx={x(at)} cy={y(isDuel ? lead(frame) : 1)} r={0.5 * rem} />
  {/snippet}

  {#snippet overlay(plot)}
    {const { left, right } = $derived(layOut(plot, turns, players.length))}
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
<SeatChances {scene} hasSwatches={!isDuel} bind:picked />

<style>
  .knob {
    fill: var(--action);
    stroke: var(--ink);
    stroke-width: 2;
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
