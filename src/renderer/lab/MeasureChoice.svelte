<script lang="ts">
  import { MEASURES_OF, type Measure } from '@shared/lab'
  import type { Kind } from '@shared/rules'
  import Choice from '../ui/Choice.svelte'
  import { MEASURE_NAMES } from './measures'

  let { kind, measure = $bindable() }: { kind: Kind; measure: Measure } = $props()
  const options = $derived(
    MEASURES_OF[kind].map((option) => [option, MEASURE_NAMES[option]] as const),
  )
</script>

{#if options.length > 1}<Choice legend="Measure" {options} bind:value={measure} />{/if}
