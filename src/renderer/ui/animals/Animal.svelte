<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion'
  import { BOOT, PAW, SCARF, TRUNK, UPPER_ARM, WING } from './body'
  import { partsOfHead } from './heads'
  import { coatOf, type Look } from './look'
  import { perform, SETTLE_MS } from './motion'
  import { shrugOf, STANCES, type Pose } from './poses'
  import Shapes from './Shapes.svelte'
  import { SPECIES } from './species'
  import Splats from './Splats.svelte'

  interface Props {
    of: Look
    pose?: Pose
    /** From 0, clean, to 1. */
    mud?: number
    /** Multiplies every duration. At 0 nothing moves. */
    tempo?: number
    crowned?: boolean
  }

  const { of: look, pose = 'ready', mud = 0, tempo = 1, crowned = false }: Props = $props()

  // Derived, so that an act starts again only when one of these really changes.
  const act = $derived(pose)
  const pace = $derived(prefersReducedMotion.current ? 0 : tempo)

  const species = $derived(SPECIES[look.token])
  const coat = $derived(coatOf(look))
  const stance = $derived(STANCES[pose])
  const { left, right, legs = [0, 0], tilt = 0, lean = 0, lift = 0 } = $derived(stance)
</script>

<!-- Each animated part has its own group: Chromium ignores `translate` and `rotate` while animating. -->
<span
  class="animal"
  aria-hidden="true"
  style:--fur={coat.fur}
  style:--trim={coat.trim}
  style:--bib={coat.bib}
  style:--cloth={coat.cloth}
  style:--settle="{SETTLE_MS * pace}ms"
  {@attach perform(act, pace)}
>
  <span class="figure" data-part="figure">
    <svg viewBox="-78 -202 156 208">
      <g class="joint trunk" style:translate="0 {-lift}px" style:rotate="{lean}deg">
        <g transform="translate(30 -36)"><g data-part="tail"><Shapes of={species.tail} /></g></g>
        <Shapes of={TRUNK} />
        <Shapes of={species.chest} />
        {#each legs as angle, side (side)}
          <g transform="scale({side ? -1 : 1} 1) translate(-15 -28)">
            <g class="joint" style:rotate="{angle}deg">
              <Shapes of={BOOT} />
              <Splats on="boot" {mud} />
            </g>
          </g>
        {/each}
        <Shapes of={SCARF} />
        <Splats on="trunk" {mud} />
        <g class="joint" style:translate="0 -84px" style:rotate="{tilt}deg">
          <g data-part="head">
            <g transform="translate(0 -36)">
              {#each partsOfHead(species, stance, crowned ? 'crown' : look.hat) as part, index (index)}
                <g transform={part.transform}>
                  <g data-part={part.name}><Shapes of={part.shapes} /></g>
                </g>
              {/each}
              <Splats on="head" {mud} />
            </g>
          </g>
        </g>
        {#each [left, right] as [shoulder, elbow], side (side)}
          <g transform="scale({side ? -1 : 1} 1) translate(-29 -69)">
            <g class="joint" style:translate={shrugOf(shoulder)} style:rotate="{shoulder}deg">
              <g data-part="arm{side}"> <Shapes of={UPPER_ARM} /></g>
              <g class="joint" style:translate="0 17px" style:rotate="{elbow}deg">
                <g data-part="forearm{side}"> <Shapes of={species.hasWings ? WING : PAW} /></g>
              </g>
            </g>
          </g>
        {/each}
      </g>
    </svg>
  </span>
</span>

<style>
  .animal {
    position: relative;
    display: block;
    width: 100%;
    aspect-ratio: 3 / 4;
    forced-color-adjust: none;

    &::before {
      position: absolute;
      inset: 92.5% 17% -1.5%;
      background: radial-gradient(closest-side, #10200838 65%, transparent);
      content: '';
    }
  }

  .figure {
    position: absolute;
    inset: 0;
    transform-origin: 50% 97%;
  }

  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }

  .joint {
    transition: var(--settle) ease-out;
    transition-property: rotate, translate;
  }

  .trunk {
    transform-origin: 0 -28px;
  }
</style>
