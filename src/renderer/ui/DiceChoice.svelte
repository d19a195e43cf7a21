<script lang="ts">
  import { t } from '@shared/messages'
  import { DICE_SOURCES, type DiceSource } from '@shared/model/game'
  import Choice from './Choice.svelte'

  let { dice = $bindable() }: { dice: DiceSource } = $props()
  const options = $derived(
    DICE_SOURCES.map((source) => [source, t(`setup.${source}Dice`)] as const),
  )
</script>

<Choice legend={t('setup.dice')} {options} bind:value={dice} />
