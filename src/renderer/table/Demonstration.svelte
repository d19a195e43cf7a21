<script lang="ts">
  import { chosen } from '../games/variants.svelte'
  import { bridge, orToast } from '../state/bridge'
  import DemonstrationTable from './DemonstrationTable.svelte'

  const { variant } = chosen
  const frames = orToast(bridge.demonstration(variant))
</script>

{#await frames then frames}
  {#if frames}<DemonstrationTable {variant} {frames} />{/if}
{/await}
