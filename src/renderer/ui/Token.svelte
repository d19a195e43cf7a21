<script lang="ts">
  import Head from './animals/Head.svelte'
  import { coatOf, colourOf, type Look } from './animals/look'
  import { STANCES } from './animals/poses'
  import { SPECIES } from './animals/species'

  const { of: look, size = '2.5rem' }: { of: Look; size?: string } = $props()
  const coat = $derived(coatOf(look))
</script>

<svg
  viewBox="-65 -73 130 130"
  aria-hidden="true"
  style:--size={size}
  style:--fur={coat.fur}
  style:--trim={coat.trim}
  style:--bib={coat.bib}
>
  <circle cy="-8" r="61.5" fill="#fff" stroke-width="7" style:stroke={colourOf(look)} />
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
