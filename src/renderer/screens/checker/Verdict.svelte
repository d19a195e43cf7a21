<script lang="ts">
  import { t } from '@shared/messages'
  import type { LogicReport } from '@shared/model/checker'
  import Banner from './Banner.svelte'
  import { findingsIn } from './columns'
  import Mark from './Mark.svelte'

  const { logic }: { logic: LogicReport } = $props()
  const { verdict, faults, questions, games } = $derived(logic)
  const isUnfinished = $derived(faults.some(({ code }) => code === 'unwritten'))
  const sort = $derived(isUnfinished ? 'unfinished' : questions.length > 0 ? 'asks' : verdict)

  const BANNERS = {
    right: { pose: 'cheer', colour: 'var(--good)' },
    wrong: { pose: 'hope', colour: 'var(--bad)' },
    unclear: { pose: 'think', colour: 'var(--duck)' },
  } as const
</script>

<Banner {...BANNERS[verdict]}>
  <h2><Mark of={verdict} worded /></h2>
  <p>
    {t('checker.verdict', {
      verdict: sort,
      faults: faults.length,
      games,
    })}
    <span class="unseen">{findingsIn(logic)[0]}</span>
  </p>
</Banner>

<style>
  h2 {
    font-size: var(--text-4xl);
  }
</style>
