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
    /** Stands for a value that is not a number. */
    name?: string
    /** Who threw it. A typed result shows its number instead. */
    pupil?: Pupil
    x: number
    y: number
    size: number
    /** The milliseconds before it drops in. Without them it is simply there. */
    delay?: number
    onclick?: () => void
  }
  const { value, name, pupil, x, y, size, delay, onclick }: Props = $props()
  const figure = $derived(name ?? number(value))
  const scale = $derived(size / 130)
</script>

<!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_static_element_interactions (A button over the chart lists every result.) -->
<g data-once class={['dot', { onclick }]} transform="translate({x} {y}) scale({scale})" {onclick}>
  <title>{pupil ? t('common.labelled', { name: pupil.name, value: figure }) : figure}</title>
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
      {#if size >= LEGIBLE && !name}
        <text dy="0.35em" font-size={value > 999 ? 38 : value > 99 ? 52 : 68}>{number(value)}</text>
      {/if}
    {/if}
  </g>
</g>

<style>
  .onclick {
    cursor: pointer;
  }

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
