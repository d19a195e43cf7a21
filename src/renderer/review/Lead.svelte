<script lang="ts">
  import type { ScaleLinear } from 'd3-scale'
  import { area } from 'd3-shape'
  import type { Frame } from '@shared/frames'
  import { t } from '@shared/messages'
  import { colourOf } from '../ui/animals/look'
  import type { Participant } from '../state/seating'
  import { stackedBelow, lead } from './story'

  type Scale = ScaleLinear<number, number>
  const {
    frames,
    players,
    x,
    y,
    rem,
  }: { frames: Frame[]; players: Participant[]; x: Scale; y: Scale; rem: number } = $props()

  const id = $props.id()
  const [left = 0, right = 0] = $derived(x.range())
  const between = (low: (frame: Frame) => number, high: (frame: Frame) => number) =>
    area<Frame>(
      ({ at }) => x(at),
      (frame) => y(low(frame)),
      (frame) => y(high(frame)),
    )
</script>

<rect class="ground" x={left} y={y(1)} width={right - left} height={y(0) - y(1)} />
{#if players.length === 2}
  <!-- One line, which leans towards whoever is ahead. -->
  {const shape = $derived(between(() => 0.5, lead))}
  {#each players as player, seat (player.id)}
    <clipPath id="{id}-{seat}">
      <rect y={y(1 - seat / 2)} width={right} height={y(0) - y(0.5)} />
    </clipPath>
    <path
      class="band"
      d={shape(frames)}
      clip-path="url(#{id}-{seat})"
      style:--colour={colourOf(player)}
    />
  {/each}
  <line x1={left} x2={right} y1={y(0.5)} y2={y(0.5)} />
  <text y={y(0.5)} dy="0.35em">{t('review.level')}</text>
  <path class="edge" d={shape.lineY1()(frames)} stroke-width={0.14 * rem} />
{:else}
  <!-- Six lines would tangle, so each player is a band as thick as their chance. -->
  {#each players as player, seat (player.id)}
    {const band = $derived(
      between(
        (frame) => stackedBelow(frame, seat),
        (frame) => stackedBelow(frame, seat + 1),
      ),
    )}
    <path class="band" d={band(frames)} style:--colour={colourOf(player)} />
    <path class="edge" d={band.lineY0()(frames)} stroke-width={0.07 * rem} />
  {/each}
{/if}

<style>
  .ground {
    fill: color-mix(in srgb, var(--well) 45%, var(--card));
  }

  .band {
    fill: color-mix(in srgb, var(--colour) 42%, var(--card));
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
