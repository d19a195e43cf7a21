<script lang="ts">
  import { KINDS, type Kind } from '@shared/games'
  import { t } from '@shared/messages'
  import Choice from './Choice.svelte'

  let { kind = $bindable(), hideLegend = false }: { kind: Kind; hideLegend?: boolean } = $props()
  const options = KINDS.map((kind) => [kind, t(`${kind}.title`)] as const)
</script>

<Choice legend={t('ui.game')} {hideLegend} {options} bind:value={kind} />
