<script lang="ts">
  import { t } from '@shared/messages'
  import { viewOf } from '../../games/views'
  import type { SheetProps } from '../../state/printing.svelte'
  import Page from '../../ui/paper/Page.svelte'

  const { kind, rules }: SheetProps = $props()
  const view = $derived(viewOf(kind))
</script>

<Page
  title={t('print.rulesCard.title', { game: t(`${kind}.title`) })}
  subtitle={view.describeRules(rules)}
>
  <p>{view.equipment(rules)}</p>
  <view.HowToPlay {rules} />
</Page>

<style>
  p {
    font-size: var(--text-xl);
  }
</style>
