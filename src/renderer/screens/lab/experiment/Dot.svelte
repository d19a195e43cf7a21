<script lang="ts">
  import { t } from '@shared/messages'
  import { number } from '../../../state/format'
  import { HEAD_BOX, headPicture } from '../../../ui/animals/heads'
  import { colourOf } from '../../../ui/animals/look'
  import type { Pupil } from './pupils'

  /** A smaller dot has no room for a face or a number. */
  const LEGIBLE = 17

  interface Props {
    value: number
    /** Who threw it. A typed result shows its number instead. */
    pupil?: Pupil
    x: number
    y: number
    size: number
    /** The milliseconds before it drops in. Without them it is simply there. */
    delay?: number
  }
  const { value, pupil, x, y, size, delay }: Props = $props()
  const scale = $derived(size / 130)
</script>

<g class="dot" transform="translate({x} {y}) scale({scale})">
  <title>{pupil ? t('experiment.pupilsResult', { name: pupil.name, value }) : number(value)}</title>
  <g class={{ drops: delay !== undefined }} style:--fall="{-y / scale}px" style:--delay="{delay}ms">
    {#if pupil && size >= LEGIBLE}
      <circle r="59" fill="#fff" stroke-width="7" style:stroke={colourOf(pupil)} />
      <image
        {...HEAD_BOX}
        href={headPicture(pupil, null)}
        transform="translate(0 8) scale(0.92)"
        pointer-events="none"
      />
    {:else}
      <circle class="plain" r="60" />
      {#if size >= LEGIBLE}
        <text dy="0.35em" font-size={value > 999 ? 38 : value > 99 ? 52 : 68}>{number(value)}</text>
      {/if}
    {/if}
  </g>
</g>

<style>
  .plain {
    fill: var(--fox);
  }

  text {
    fill: var(--card);
    font-weight: 800;
    text-anchor: middle;
  }

  .drops {
    animation: drop 550ms var(--delay) ease-in backwards;
  }

  @keyframes drop {
    from {
      translate: 0 var(--fall);
      visibility: hidden;
    }
    70% {
      translate: 0 0;
      animation-timing-function: ease-out;
    }
    85% {
      translate: 0 -22px;
    }
  }
</style>
