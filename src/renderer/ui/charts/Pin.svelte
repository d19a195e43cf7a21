<script lang="ts">
  import type { Look } from '../animals/look'
  import Token from '../Token.svelte'

  /** A player's token in a chart, by its centre. */
  const { of: look, x, y, size }: { of: Look; x: number; y: number; size: number } = $props()
</script>

<foreignObject x={x - size / 2} y={y - size / 2} width={size} height={size}>
  <Token of={look} size="{size}px" />
</foreignObject>

<style>
  foreignObject {
    overflow: visible;
    font-size: 0;
    line-height: 0;
  }
</style>
