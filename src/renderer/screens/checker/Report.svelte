<script lang="ts">
  import { t } from '@shared/messages'
  import type { OutputCheck } from '@shared/model/checker'
  import type { Result } from '@shared/model/result'
  import Banner from './Banner.svelte'
  import FacesTranscript from './FacesTranscript.svelte'
  import Logic from './Logic.svelte'
  import { checkerState } from './state.svelte'
  import { isBareList } from './text'
  import Status from './Status.svelte'
  import Untried from './Untried.svelte'
  import Verdict from './Verdict.svelte'
  import Wording from './Wording.svelte'

  interface Props {
    /** Undefined while it is being checked. */
    result: Result<OutputCheck> | undefined
    onshow: (line: number) => void
    /** Called before the rules or the answers change, which removes what was pressed. */
    onchange: () => void
  }
  const { result, onshow, onchange }: Props = $props()

  const checked = $derived(result?.ok ? result.value : undefined)
  const isList = $derived(checked && isBareList(checked, checkerState.choice.kind))
</script>

<Status {result}>
  {#if isList}
    <Banner pose="ready">
      <h2>{t('checker.list')}</h2>
      <p>{t('checker.listDetail')}</p>
    </Banner>
  {:else if checked}
    <Verdict logic={checked.logic} />
  {/if}
</Status>

{#if checked && isList}
  <FacesTranscript text={checked.text} />
{:else if checked}
  <Logic logic={checked.logic} {onshow} {onchange} />
  {#if !checked.logic.otherGame}
    <Untried cases={checked.untried} />
    <Wording wording={checked.wording} exercise={checked.exercise} {onshow} />
  {/if}
{/if}
