<script lang="ts">
  import type { Medal } from '@shared/model/stickers'
  import { hasWesternDigits } from '../../state/format'
  import { oval, solid } from '../animals/shapes'
  import Shapes from '../animals/Shapes.svelte'
  import { around, at, sparkle, type Art } from './art'

  interface Props {
    art: Art
    size?: string
    /** Drawn as in a colouring book, until it is earned. */
    isOutline?: boolean
    medal?: Medal
  }

  const { art, size = '6rem', isOutline = false, medal }: Props = $props()
  const disc = $props.id()

  const METALS = { silver: '#cdd5df', gold: '#ffc21f' }
  /** Gold has a frill too, so that the two differ by more than their colour. */
  const rimOf = (medal: Medal) => [
    ...(medal === 'gold' ? around(18, [solid(oval(0, -53, 10), METALS.gold)]) : []),
    solid(oval(0, 0, 57), METALS[medal]),
    ...around(medal === 'gold' ? 6 : 3, at(0, -52.5, sparkle())),
  ]
</script>

<svg
  viewBox={medal === 'gold' ? '-64 -64 128 128' : '-58 -58 116 116'}
  aria-hidden="true"
  class={{ isOutline }}
  style:width={size}
>
  <clipPath id={disc}><circle r="48" /></clipPath>
  <circle class="shadow" cy="3" r="55" />
  {#if medal}<Shapes of={rimOf(medal)} />{:else}<circle class="rim" r="55" />{/if}
  <g clip-path="url(#{disc})">
    <circle class="backdrop" r="48" fill={art.backdrop} />
    <Shapes of={art.shapes} />
    <Shapes of={art.number?.[hasWesternDigits() ? 'western' : 'arabic']} />
  </g>
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
    forced-color-adjust: none;
  }

  .shadow {
    fill: #33261a30;
  }

  .rim {
    fill: #fff;
    stroke: #33261a22;
  }

  .isOutline {
    --sheet: var(--card);
    --pencil: var(--line);

    @media (forced-colors: active) {
      --sheet: Canvas;
      --pencil: GrayText;
    }

    .shadow,
    .backdrop {
      display: none;
    }

    .rim {
      fill: var(--sheet);
      stroke: var(--pencil);
      stroke-width: 1.5;
      stroke-dasharray: 5 4.6;
    }

    :global(path) {
      stroke: var(--pencil);
      stroke-width: 1px;
      vector-effect: non-scaling-stroke;
    }

    :global(path:not([fill='none'])) {
      fill: var(--sheet);
    }
  }
</style>
