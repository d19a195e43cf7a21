<script lang="ts">
  import { SEATS } from '@shared/game'
  import { t } from '@shared/messages'
  import { bridge } from '../state/bridge'
  import NumberSelect from '../ui/NumberSelect.svelte'
  import { answerTo } from './answer.svelte'
  import { desk } from './desk.svelte'
  import RightTranscript from './RightTranscript.svelte'

  const { text }: { text: string } = $props()

  const answer = answerTo(() =>
    bridge.checkProgram({ ...desk.choice.variant, seats: desk.seats, text }),
  )
  const { result } = $derived(answer)
</script>

<section class="card stack">
  <div class="row spread">
    <div aria-live="polite">
      {#if result?.ok}
        <h2>{t('checker.transcriptOfInputs', { finished: result.value.finished })}</h2>
      {:else if result}
        <p class="problem">{result.message}</p>
      {/if}
    </div>
    <NumberSelect label={t('lab.players')} limits={SEATS} bind:value={desk.seats} />
  </div>
  {#if result?.ok}<RightTranscript text={result.value.transcript} />{/if}
</section>

<style>
  [aria-live] {
    flex: 1;
  }
</style>
