<script lang="ts">
  import { CLASSIC, type Kind } from '@shared/games'
  import { viewOf } from '../games/views'
  import Dialog from '../ui/Dialog.svelte'
  import GameChoice from '../ui/GameChoice.svelte'
  import { onTable } from './onTable.svelte'

  const { onclose }: { onclose: () => void } = $props()

  let kind = $state<Kind>(onTable.variant?.kind ?? 'mud')
  const view = $derived(viewOf(kind))
  const rules = $derived(onTable.variant?.kind === kind ? onTable.variant.rules : CLASSIC[kind])
</script>

<Dialog title="How to play" wide {onclose}>
  <GameChoice bind:kind hideLegend />
  <view.HowToPlay {rules} />
</Dialog>
