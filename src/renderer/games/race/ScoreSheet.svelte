<script lang="ts">
  import type { RaceRules } from '@shared/games/race'
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import RoundsSheet from '../RoundsSheet.svelte'
  import { describeRules } from './narration'

  const { rules }: { rules: RaceRules } = $props()
  const run = query(() => bridge.exactOutcome({ kind: 'race', rules }))
</script>

{#if run.value}
  <RoundsSheet
    title={t('print.scoreSheet.title', { game: t('race.title') })}
    subtitle={describeRules(rules)}
    instructions={t('race.paper.scoring', rules)}
    columns={[t('race.paper.roll'), t('race.paper.space')]}
    usual={run.value.mean}
  />
{/if}
