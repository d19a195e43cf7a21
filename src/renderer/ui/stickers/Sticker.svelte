<script lang="ts">
  import { hasWesternDigits } from '../../state/format'
  import Shapes from '../animals/Shapes.svelte'
  import type { Art } from './art'

  interface Props {
    art: Art
    size?: string
    /** Drawn as in a colouring book, until it is earned. */
    isOutline?: boolean
  }

  const { art, size = '6rem', isOutline = false }: Props = $props()
  const disc = $props.id()
</script>

<svg viewBox="-58 -58 116 116" aria-hidden="true" class={{ isOutline }} style:width={size}>
  <clipPath id={disc}><circle r="48" /></clipPath>
  <circle class="shadow" cy="3" r="55" />
  <circle class="rim" r="55" />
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
