<script lang="ts">
  import { variantKey } from '@shared/games'
  import { t } from '@shared/messages'
  import { SEATS } from '@shared/model/game'
  import HouseRules from '../../games/HouseRules.svelte'
  import GameChoice from '../../ui/GameChoice.svelte'
  import NumberSelect from '../../ui/NumberSelect.svelte'
  import GuessFirst from './GuessFirst.svelte'
  import GameQuestion from './GameQuestion.svelte'
  import GoingFirst from './GoingFirst.svelte'
  import HowRare from './HowRare.svelte'
  import { labState, questionOf, type Topic } from './state.svelte'

  const { topic }: { topic: Exclude<Topic, 'experiment' | 'dice'> } = $props()

  const { choice } = labState
  const { variant } = $derived(choice)
  const { seats } = $derived(labState)
</script>

<section class="card row fields" aria-label={t('lab.gameAndRules')}>
  <GameChoice bind:kind={choice.kind} />
  {#if topic === 'goingFirst'}
    <NumberSelect label={t('lab.players')} limits={SEATS} bind:value={labState.seats} />
  {/if}
  <div class="rules">
    {#key choice.kind}<HouseRules kind={choice.kind} bind:rules={choice.rules} />{/key}
  </div>
</section>

<section class="card question">
  {#if topic === 'howRare'}
    {#key variant.kind}<HowRare {variant} />{/key}
  {:else}
    <!-- Changing the rules hides the answer again. -->
    {#key `${topic} ${variantKey(variant)}`}
      {#if topic === 'goingFirst'}
        <GuessFirst question={t('lab.goingFirst')}><GoingFirst {variant} {seats} /></GuessFirst>
      {:else}
        {const { kind, question } = $derived(questionOf(topic))}
        <GuessFirst question={question.title()}>
          <GameQuestion {question} {kind} {variant} />
        </GuessFirst>
      {/if}
    {/key}
  {/if}
</section>

<style>
  .question {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-m);
  }

  .rules {
    flex: 1 1 20rem;
  }

  .rules:has(:global([open])) {
    flex-basis: 100%;
  }
</style>
