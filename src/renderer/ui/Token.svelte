<script lang="ts">
  import { HEAD_BOX, headPicture } from './animals/heads'
  import { colourOf, type Look } from './animals/look'

  interface Props {
    of: Look
    size?: string
    crowned?: boolean
  }
  const { of: look, size = '2.5rem', crowned = false }: Props = $props()
</script>

<svg viewBox="-65 -73 130 130" aria-hidden="true" style:--size={size}>
  <circle cy="-8" r="61.5" fill="#fff" stroke-width="7" style:stroke={colourOf(look)} />
  <image {...HEAD_BOX} href={headPicture(look, crowned ? 'crown' : look.hat)} />
</svg>

<style>
  svg {
    flex: none;
    width: var(--size);
    height: var(--size);
    overflow: visible;
    vertical-align: middle;
    forced-color-adjust: none;
  }

  /* The picture is larger than its ring, and must not take a neighbour's tap. */
  image {
    pointer-events: none;
  }
</style>
