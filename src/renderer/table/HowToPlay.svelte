<script lang="ts">
  import { t } from '@shared/messages'
  import { chosen, VariantChoice } from '../games/variants.svelte'
  import { viewOf } from '../games/views'
  import Dialog from '../ui/Dialog.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import { gameOnShow } from './gameOnShow'

  const { onclose }: { onclose: () => void } = $props()

  const choice = new VariantChoice()
  const view = $derived(viewOf(choice.kind))
  const isKnown = gameOnShow().then((game) => {
    const { kind, rules } = game ?? chosen.variant
    choice.kind = kind
    choice.rules = rules
  })
</script>

{#await isKnown then}
  <Dialog title={t('common.howToPlay')} wide {onclose}>
    <GameChoice bind:kind={choice.kind} hideLegend />
    <view.HowToPlay rules={choice.rules} />
  </Dialog>
{/await}
