<script lang="ts">
  import { t } from '@shared/messages'
  import { viewOf } from '../../games/views'
  import { bridge } from '../../state/bridge'
  import { date, dotList } from '../../state/format'
  import type { SheetProps } from '../../state/printing.svelte'
  import { query } from '../../state/query.svelte'
  import { groupName, saved } from '../../state/saved.svelte'
  import Page from '../../ui/paper/Page.svelte'
  import Tree from './Tree.svelte'

  const props: SheetProps = $props()
  const opened = query(() => bridge.openKnockout({ groupId: saved.groupId, knockoutId: props.id }))
  const knockout = $derived(opened.value?.knockout)
  const { kind, rules } = $derived(knockout ?? props)
</script>

<Page
  title={t('knockout.sheetTitle', { game: t(`${kind}.title`) })}
  subtitle={dotList(
    groupName(saved.group),
    date(new Date().toISOString()),
    viewOf(kind).describeRules(rules),
  )}
  landscape
>
  {#if knockout}
    <div><Tree {knockout} players={knockout.entrants.map(saved.participant)} /></div>
    <p class="soft">{t('knockout.sheetHint')}</p>
  {:else if opened.value}
    <p>{t('knockout.noDraw')}</p>
  {/if}
</Page>

<style>
  div {
    display: grid;
    flex: 1;
  }
</style>
