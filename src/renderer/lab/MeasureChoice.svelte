<script lang="ts">
  import { GAMES, type Kind, type Measure } from '@shared/games'
  import Choice from '../ui/Choice.svelte'
  import { MEASURE_NAMES } from './measures'

  let { kind, measure = $bindable() }: { kind: Kind; measure: Measure } = $props()
  const options = $derived(
    GAMES[kind].measures.map((option) => [option, MEASURE_NAMES[option]] as const),
  )
</script>

{#if options.length > 1}<Choice legend="Measure" {options} bind:value={measure} />{/if}
