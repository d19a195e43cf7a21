<script lang="ts">
  import { GAMES, type Kind, type Measure } from '@shared/games'
  import { t } from '@shared/messages'
  import { viewOf } from '../../games/views'
  import Choice from '../../ui/Choice.svelte'

  let { kind, measure = $bindable() }: { kind: Kind; measure: Measure } = $props()
  const options = $derived(
    GAMES[kind].measures.map(
      (option) => [option, viewOf(kind).lab.measures[option].name()] as const,
    ),
  )
</script>

{#if options.length > 1}<Choice legend={t('lab.measure')} {options} bind:value={measure} />{/if}
