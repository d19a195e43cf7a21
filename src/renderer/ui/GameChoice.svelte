<script lang="ts">
  import { KINDS, TITLES, type Kind } from '@shared/rules'
  import Choice from './Choice.svelte'

  let { kind = $bindable(), hideLegend = false }: { kind: Kind; hideLegend?: boolean } = $props()
  const options = KINDS.map((kind) => [kind, TITLES[kind]] as const)
</script>

<Choice legend="Game" {hideLegend} {options} bind:value={kind} />
