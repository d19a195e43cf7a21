<script lang="ts">
  import { t } from '@shared/messages'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import Output from './Output.svelte'
  import { checkerState } from './state.svelte'
  import { MOST_TO_EDIT } from './text'

  const { text } = $derived(checkerState)
  const answer = query(() => bridge.checkOutput({ ...checkerState.asked, text }), {
    showsRefusal: true,
  })
</script>

{#key text}
  <Output result={answer.result} latest={answer.value} title={t('checker.output')}>
    {#if text.length <= MOST_TO_EDIT}
      <button onclick={() => checkerState.edit(text)}>{t('checker.edit')}</button>
    {/if}
  </Output>
{/key}
