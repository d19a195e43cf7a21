<script lang="ts">
  import { coatOf } from './animals/coat'
  import Head from './animals/Head.svelte'
  import type { Look } from './animals/look'
  import { STANCES } from './animals/poses'
  import { SPECIES } from './animals/species'

  const { of: look, size = '2.5rem' }: { of: Look; size?: string } = $props()
  const coat = $derived(coatOf(look))
</script>

<svg
  viewBox="-72 -81 144 144"
  aria-hidden="true"
  style:--size={size}
  style:--fur={coat.fur}
  style:--trim={coat.trim}
  style:--bib={coat.bib}
>
  <circle cy="-9" r="68" fill="#fff" stroke-width="8" style:stroke={coat.cloth} />
  <Head species={SPECIES[look.token]} face={STANCES.ready} hat={look.hat} />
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
</style>
