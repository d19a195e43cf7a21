<script lang="ts">
  import { t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import { bridge } from '../../state/bridge'
  import { query } from '../../state/query.svelte'
  import NumberSelect from '../../ui/NumberSelect.svelte'
  import RightTranscript from './RightTranscript.svelte'
  import { checkerState } from './state.svelte'

  const { text }: { text: string } = $props()

  const answer = query(
    () => bridge.checkOutput({ ...checkerState.choice.variant, seats: checkerState.seats, text }),
    { showsRefusal: true },
  )
  const { result } = $derived(answer)
  const exercise = $derived(result?.ok ? result.value.exercise : null)
  const problem = $derived.by(() => {
    if (!result?.ok) return result?.message
    return 'message' in result.value.wording ? result.value.wording.message : undefined
  })
</script>

<section class="card stack">
  <div class="row spread">
    <div aria-live="polite">
      {#if exercise}
        <h2>{t('checker.transcriptOfInputs', { finished: exercise.finished })}</h2>
      {:else if problem}
        <p class="problem">{problem}</p>
      {/if}
    </div>
    <NumberSelect label={t('checker.players')} limits={SEATS} bind:value={checkerState.seats} />
  </div>
  {#if exercise}<RightTranscript text={exercise.transcript} />{/if}
</section>

<style>
  [aria-live] {
    flex: 1;
  }
</style>
