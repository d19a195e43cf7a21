<script lang="ts">
  import { lasting, type MudRules } from '@shared/games/mud'
  import { range } from '@shared/lists'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import Page from '../../ui/paper/Page.svelte'
  import ScoreTable from '../../ui/paper/ScoreTable.svelte'
  import RoundsSheet from '../RoundsSheet.svelte'
  import { describeRules } from './narration'

  const { rules }: { rules: MudRules } = $props()

  /** Rows that fit on a page. Each game's names and totals take about two. */
  const ROWS = 15
  const title = $derived(t('print.scoreSheet.title', { game: t('mud.title') }))
  const subtitle = $derived(describeRules(rules))
  const turn = query(() =>
    bridge.exactOutcome({
      kind: 'mud',
      rules: lasting(rules, { turns: 1 }),
    }),
  )
</script>

{#if rules.target === undefined}
  <Page {title} {subtitle}>
    <p>{t('mud.paper.turns')}</p>
    {#each range(Math.floor(ROWS / (rules.turns + 2))) as game (game)}
      <ScoreTable rounds={range(rules.turns, 1)} foot={t('mud.paper.total')} />
    {/each}
  </Page>
{:else if turn.value}
  <RoundsSheet
    {title}
    {subtitle}
    instructions={t('mud.paper.toTarget', { target: rules.target })}
    columns={[t('mud.paper.points'), t('mud.paper.total')]}
    usual={rules.target / turn.value.mean}
  />
{/if}
