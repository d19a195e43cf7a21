<script lang="ts">
  import { scaleLinear } from 'd3-scale'

  import type { Snippet } from 'svelte'

  import { item } from '@shared/lists'
  import { t } from '@shared/messages'
  import { colourOf } from '../ui/animals/look'
  import { percent } from '../state/format'
  import type { Playback } from '../table/playback.svelte'
  import { namesOf } from '../games/result'
  import Chart, { type Plot } from '../ui/charts/Chart.svelte'
  import Token from '../ui/Token.svelte'
  import Lead from './Lead.svelte'
  import Standing from './Standing.svelte'
  import { lead, placeInGame, stackedBelow, throwFrames, type Swing, type Turn } from './story'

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

  const isDuel = $derived(players.length === 2)

  function heightOf({ at, seat }: Swing): number {
    const frame = item(frames, at)
    return isDuel ? lead(frame) : (stackedBelow(frame, seat) + stackedBelow(frame, seat + 1)) / 2
  }

  function scales({ width, height, rem }: Plot) {
    const x = scaleLinear([0, Math.max(last, 1)], [2.4 * rem, width - 0.5 * rem])
    const y = scaleLinear([0, 1], [height - 1.75 * rem, 0.2 * rem])
    return { x, y }
  }

  const table = () => ({
    columns: [t('review.throw'), ...namesOf(scene), t('common.draw')],
    rows: throwFrames(frames).map(({ chances }, number) => [
      number || t('review.start'),
      ...[...chances.win, chances.draw].map((chance) => percent(chance, 1)),
    ]),
  })
</script>

<Chart title={t('review.whoWasWinning')} {table} {tools} height="7rem">
  {#snippet children(plot)}
    {const { x, y } = $derived(scales(plot))}
    {const { rem } = $derived(plot)}
    <Lead {frames} {players} {x} {y} {rem} />
    {#each turns as { seat, from, to, gain } (from)}
      {const span = $derived(x(to) - x(from))}
      {const { name } = $derived(item(players, seat))}
      <g transform="translate({x(from)} {y(0) + 0.3 * rem})">
        <rect
          width={Math.max(1, span - 1.5)}
          height={1.4 * rem}
          rx={0.3 * rem}
          style:fill={colourOf(item(players, seat))}
        />
        {#if span > 1.5 * rem}
          <text class="turn" x={span / 2} y={rem}>
            {span > (name.length * 0.5 + 2.2) * rem
              ? t('review.nameAndScore', { name, score: gain })
              : gain}
          </text>
        {/if}
      </g>
    {/each}
    {#each swings as swing (swing.at)}
      <circle class="swing" cx={x(swing.at)} cy={y(heightOf(swing))} r={0.25 * rem} />
    {/each}
    <line class="cursor" x1={x(at)} x2={x(at)} y1={y(1)} y2={y(0)} stroke-width={0.15 * rem} />
    <circle class="knob" cx={x(at)} cy={y(isDuel ? lead(frame) : 1)} r={0.5 * rem} />
  {/snippet}

  {#snippet overlay(plot)}
    {const { x, y } = $derived(scales(plot))}
    {const size = $derived(Math.min(1.9 * plot.rem, (y(0) - y(1)) / Math.max(3, players.length)))}
    {#each players as player, seat (player.id)}
      {const share = $derived(isDuel ? 0.85 - seat * 0.7 : (seat + 0.5) / players.length)}
      <span class="key" style:top="{y(share) - size / 2}px">
        <Token of={player} size="{size}px" />
      </span>
    {/each}
    <input
      type="range"
      aria-label={t('review.throw')}
      aria-valuetext={placeInGame(frames, at)}
      max={last}
      style:left="{x(0)}px"
      style:width="{x(Math.max(last, 1)) - x(0)}px"
      bind:value={() => at, onseek}
    />
  {/snippet}
</Chart>
<Standing {scene} />

<style>
  .turn {
    fill: var(--card);
    text-anchor: middle;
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

  .key {
    position: absolute;
    display: flex;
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
