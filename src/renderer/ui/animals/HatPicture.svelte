<script lang="ts">
  import type { Hat } from '@shared/model/player'
  import { HAT_SHAPES } from './hats'
  import Shapes from './Shapes.svelte'

  const { hat, size = '2.5rem' }: { hat: Hat; size?: string } = $props()
</script>

<svg viewBox="-52 -68 104 104" aria-hidden="true" style:width={size} style:height={size}>
  <Shapes of={HAT_SHAPES[hat]} />
</svg>

<style>
  svg {
    flex: none;
    vertical-align: middle;
    forced-color-adjust: none;
  }
</style>
