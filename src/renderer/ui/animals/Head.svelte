<script lang="ts">
  import { CHEEKS, eyesOf, mouthOf, type Face } from './face'
  import { HAT_SHAPES } from './hats'
  import { FUR, oval, solid } from './shapes'
  import Shapes from './Shapes.svelte'
  import type { Species } from './species'

  interface Props {
    species: Species
    face: Face
    hat: keyof typeof HAT_SHAPES | null | undefined
  }

  const { species, face, hat }: Props = $props()
  const eyes = $derived(species.eyes ?? { x: 19, y: -6 })
</script>

<g data-part="ear"><Shapes of={species.ear} /></g>
<g transform="scale(-1 1)"><Shapes of={species.ear} /></g>
<Shapes
  of={[
    ...(hat ? [] : (species.crest ?? [])),
    solid(species.skull ?? oval(0, 0, 47, 41), FUR),
    ...(species.markings ?? []),
    ...CHEEKS,
    ...mouthOf(face, species.mouth),
    ...(species.muzzle ?? []),
  ]}
/>
<g transform="translate(0 {eyes.y})">
  <g data-part="eyes"><Shapes of={eyesOf(face, eyes.x)} /></g>
</g>
{#if hat}
  <g transform="translate(0 {species.hatAt ?? -36})"><Shapes of={HAT_SHAPES[hat]} /></g>
{/if}
